package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.internal.serial.FieldCopyGuard;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Objects;

/** Little-endian numbers in a borrowed buffer, widened as they are read. */
public final class BufferValues {
  /** The ways in which a value is stored. */
  public enum Width {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    INT64(8),
    FLOAT(4),
    DOUBLE(8);

    private final int bytes;

    Width(int bytes) {
      this.bytes = bytes;
    }
  }

  // Kryo takes fields in order of name, so this one fails first.
  @SuppressWarnings("UnusedVariable")
  private final Object abortFieldCopy = FieldCopyGuard.INSTANCE;

  private final ByteBuffer bytes;
  private final Width width;

  /** The same bytes as the type of the lane, if that is how they are stored. */
  private final Buffer view;

  /** Captures a buffer's position and limit. */
  public BufferValues(ByteBuffer values, Width width) {
    if (Objects.requireNonNull(values, "values").remaining() % width.bytes != 0) {
      throw new IllegalArgumentException(
          "%s bytes are not a whole number of %s-byte values"
              .formatted(values.remaining(), width.bytes));
    }
    this.width = width;
    bytes = values.slice().order(ByteOrder.LITTLE_ENDIAN);
    view =
        switch (width) {
          case INT32 -> bytes.asIntBuffer();
          case INT64 -> bytes.asLongBuffer();
          case DOUBLE -> bytes.asDoubleBuffer();
          default -> bytes;
        };
  }

  int size() {
    return bytes.limit() / width.bytes;
  }

  long integer(int row) {
    if (width == Width.INT32) {
      return bytes.getInt(4 * row);
    }
    return switch (width) {
      case INT8 -> bytes.get(row);
      case UINT8 -> Byte.toUnsignedInt(bytes.get(row));
      case INT16 -> bytes.getShort(2 * row);
      case UINT16 -> bytes.getChar(2 * row);
      case UINT32 -> Integer.toUnsignedLong(bytes.getInt(4 * row));
      default -> bytes.getLong(8 * row);
    };
  }

  double real(int row) {
    return width == Width.FLOAT ? bytes.getFloat(4 * row) : bytes.getDouble(8 * row);
  }

  /** Copies {@code count} values from a row on to the start of an array. */
  void copy(int row, int[] target, int count) {
    if (view instanceof IntBuffer ints) {
      ints.get(row, target, 0, count);
      return;
    }
    int mask = width == Width.UINT8 ? 0xFF : width == Width.UINT16 ? 0xFFFF : -1;
    if (width.bytes == 1) {
      for (int i = 0; i < count; i++) {
        target[i] = bytes.get(row + i) & mask;
      }
    } else {
      for (int i = 0; i < count; i++) {
        target[i] = bytes.getShort(2 * (row + i)) & mask;
      }
    }
  }

  void copy(int row, long[] target, int count) {
    if (view instanceof LongBuffer longs) {
      longs.get(row, target, 0, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      target[i] = Integer.toUnsignedLong(bytes.getInt(4 * (row + i)));
    }
  }

  void copy(int row, double[] target, int count) {
    if (view instanceof DoubleBuffer doubles) {
      doubles.get(row, target, 0, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      target[i] = bytes.getFloat(4 * (row + i));
    }
  }
}
