package dev.maskfuse.runtime.internal.values;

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
public final class BufferValues extends Zone {
  /** The ways in which a value is stored. */
  public enum Width {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    INT64(8),
    /** Little-endian integers that fit their first eight bytes. */
    INT128(16),
    INT256(32),
    FLOAT(4),
    DOUBLE(8);

    private final int bytes;

    Width(int bytes) {
      this.bytes = bytes;
    }

    private boolean isNarrow() {
      return bytes < 4 || this == INT32;
    }
  }

  // Kryo takes fields in order of name, so this one fails first.
  @SuppressWarnings("UnusedVariable")
  private final Object abortFieldCopy = FieldCopyGuard.INSTANCE;

  private final Width width;

  /** A private view, whose elements are the values or their longs. */
  private final Buffer view;

  /** The row of its first value. */
  private final int start;

  private BufferValues(Buffer view, Width width, int start) {
    this.start = start;
    this.view = view;
    this.width = width;
  }

  /** Captures the position and limit of a buffer whose elements have a width. */
  public static Values of(Buffer values, Width width) {
    Buffer view = Objects.requireNonNull(values, "values").slice();
    int length = view.limit() / Math.max(1, width.bytes / Long.BYTES);
    return Values.borrowed(new BufferValues(view, width, 0), length, width.isNarrow());
  }

  /** Returns the keys of one zone, which starts at a row. */
  public static Zone ofZone(LongBuffer keys, int start) {
    return new BufferValues(keys, Width.INT64, start);
  }

  /** Returns what {@link #ofZone} took. */
  public LongBuffer keysOfZone() {
    return (LongBuffer) view;
  }

  /** Does as {@link #of} for bytes, whatever the order of their buffer. */
  public static Values ofLittleEndian(ByteBuffer values, Width width) {
    if (Objects.requireNonNull(values, "values").remaining() % width.bytes != 0) {
      throw new IllegalArgumentException(
          "%s bytes are not a whole number of %s-byte values"
              .formatted(values.remaining(), width.bytes));
    }
    ByteBuffer bytes = values.slice().order(ByteOrder.LITTLE_ENDIAN);
    return of(
        switch (width) {
          case INT8, UINT8 -> bytes;
          case INT16, UINT16 -> bytes.asShortBuffer();
          case INT32, UINT32 -> bytes.asIntBuffer();
          case INT64, INT128, INT256 -> bytes.asLongBuffer();
          case FLOAT -> bytes.asFloatBuffer();
          case DOUBLE -> bytes.asDoubleBuffer();
        },
        width);
  }

  @Override
  public long key(long row) {
    return at((int) row - start);
  }

  private long at(int row) {
    if (width == Width.INT32) {
      return ((IntBuffer) view).get(row);
    }
    return switch (width) {
      case INT8 -> ((ByteBuffer) view).get(row);
      case UINT8 -> Byte.toUnsignedInt(((ByteBuffer) view).get(row));
      case INT16 -> ((ShortBuffer) view).get(row);
      case UINT16 -> Short.toUnsignedInt(((ShortBuffer) view).get(row));
      case UINT32 -> Integer.toUnsignedLong(((IntBuffer) view).get(row));
      case FLOAT -> Keys.of(((FloatBuffer) view).get(row));
      case DOUBLE -> Keys.of(((DoubleBuffer) view).get(row));
      default -> ((LongBuffer) view).get(row * (width.bytes / Long.BYTES));
    };
  }

  @Override
  public void read(long row, int count, int[] keys, Workspace space) {
    if (width == Width.INT64) {
      super.read(row, count, keys, space);
      return;
    }
    int first = (int) row - start;
    int mask = width == Width.UINT8 ? 0xFF : width == Width.UINT16 ? 0xFFFF : -1;
    if (view instanceof IntBuffer ints) {
      ints.get(first, keys, 0, count);
    } else if (view instanceof ByteBuffer bytes) {
      for (int i = 0; i < count; i++) {
        keys[i] = bytes.get(first + i) & mask;
      }
    } else {
      ShortBuffer shorts = (ShortBuffer) view;
      for (int i = 0; i < count; i++) {
        keys[i] = shorts.get(first + i) & mask;
      }
    }
  }

  @Override
  public void read(long row, int count, long[] keys, Workspace space) {
    int first = (int) row - start;
    if (width == Width.INT64) {
      ((LongBuffer) view).get(first, keys, 0, count);
    } else if (view instanceof DoubleBuffer doubles) {
      for (int i = 0; i < count; i++) {
        keys[i] = Keys.of(doubles.get(first + i));
      }
    } else if (view instanceof FloatBuffer floats) {
      for (int i = 0; i < count; i++) {
        keys[i] = Keys.of(floats.get(first + i));
      }
    } else {
      for (int i = 0; i < count; i++) {
        keys[i] = at(first + i);
      }
    }
  }

  @Override
  void gather(Picks picks, long[] keys, Workspace space) {
    int base = (int) picks.base - start;
    for (int j = 0; j < picks.size; j++) {
      keys[j] = at(base + picks.offsets[j]);
    }
  }

  @Override
  public long within(long row, long min, long max) {
    int first = (int) row - start;
    long bits = 0;
    if (width == Width.INT32) {
      IntBuffer ints = (IntBuffer) view;
      for (int i = 0; i < 64; i++) {
        long distance = Integer.toUnsignedLong(ints.get(first + i) - (int) min);
        bits = (bits >>> 1) | ((distance - (max - min + 1)) & Long.MIN_VALUE);
      }
      return bits;
    }
    for (int i = 0; i < 64; i++) {
      bits |= Keys.within(at(first + i), min, max) << i;
    }
    return bits;
  }

  @Override
  long sizeInBytes() {
    return 32 + sizeInBytes(view, Math.min(Long.BYTES, width.bytes));
  }
}
