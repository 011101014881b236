package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.internal.serial.FieldCopyGuard;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;

/** Numbers in a borrowed buffer, widened as they are read. */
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

  private final Width width;

  /** A private view, whose elements are the values. */
  private final Buffer view;

  private BufferValues(Buffer view, Width width) {
    this.view = view;
    this.width = width;
  }

  /** Captures the position and limit of a buffer whose elements have a width. */
  public static BufferValues of(Buffer values, Width width) {
    return new BufferValues(Objects.requireNonNull(values, "values").slice(), width);
  }

  /** Does the same for bytes, whatever the order of their buffer. */
  public static BufferValues ofLittleEndian(ByteBuffer values, Width width) {
    if (Objects.requireNonNull(values, "values").remaining() % width.bytes != 0) {
      throw new IllegalArgumentException(
          "%s bytes are not a whole number of %s-byte values"
              .formatted(values.remaining(), width.bytes));
    }
    ByteBuffer bytes = values.slice().order(ByteOrder.LITTLE_ENDIAN);
    return new BufferValues(
        switch (width) {
          case INT8, UINT8 -> bytes;
          case INT16, UINT16 -> bytes.asShortBuffer();
          case INT32, UINT32 -> bytes.asIntBuffer();
          case INT64 -> bytes.asLongBuffer();
          case FLOAT -> bytes.asFloatBuffer();
          case DOUBLE -> bytes.asDoubleBuffer();
        },
        width);
  }

  int size() {
    return view.limit();
  }

  long integer(int row) {
    if (width == Width.INT32) {
      return ((IntBuffer) view).get(row);
    }
    return switch (width) {
      case INT8 -> ((ByteBuffer) view).get(row);
      case UINT8 -> Byte.toUnsignedInt(((ByteBuffer) view).get(row));
      case INT16 -> ((ShortBuffer) view).get(row);
      case UINT16 -> Short.toUnsignedInt(((ShortBuffer) view).get(row));
      case UINT32 -> Integer.toUnsignedLong(((IntBuffer) view).get(row));
      default -> ((LongBuffer) view).get(row);
    };
  }

  double real(int row) {
    return view instanceof FloatBuffer floats ? floats.get(row) : ((DoubleBuffer) view).get(row);
  }

  /** Copies {@code count} values from a row on to the start of an array. */
  void copy(int row, int[] target, int count) {
    if (view instanceof IntBuffer ints) {
      ints.get(row, target, 0, count);
      return;
    }
    int mask = width == Width.UINT8 ? 0xFF : width == Width.UINT16 ? 0xFFFF : -1;
    if (view instanceof ByteBuffer bytes) {
      for (int i = 0; i < count; i++) {
        target[i] = bytes.get(row + i) & mask;
      }
    } else {
      ShortBuffer shorts = (ShortBuffer) view;
      for (int i = 0; i < count; i++) {
        target[i] = shorts.get(row + i) & mask;
      }
    }
  }

  void copy(int row, long[] target, int count) {
    if (view instanceof LongBuffer longs) {
      longs.get(row, target, 0, count);
      return;
    }
    IntBuffer ints = (IntBuffer) view;
    for (int i = 0; i < count; i++) {
      target[i] = Integer.toUnsignedLong(ints.get(row + i));
    }
  }

  void copy(int row, double[] target, int count) {
    if (view instanceof DoubleBuffer doubles) {
      doubles.get(row, target, 0, count);
      return;
    }
    FloatBuffer floats = (FloatBuffer) view;
    for (int i = 0; i < count; i++) {
      target[i] = floats.get(row + i);
    }
  }
}
