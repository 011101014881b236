package dev.maskfuse.arrow;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;

/**
 * Reads bit vectors as planes and boolean lanes, and writes results into them. {@linkplain
 * dev.maskfuse.arrow The package} says how long a borrowed plane may be used. A buffer that is too
 * short for its rows is an {@link IllegalArgumentException}.
 */
public final class ArrowBits {
  private ArrowBits() {}

  /**
   * Borrows the true rows of a vector without nulls, having checked its validity a word at a time.
   * The plane is {@link #storedBits}, so it does not see nulls that are set later.
   *
   * @throws IllegalArgumentException if a row is null, which a plane cannot express
   */
  public static Plane plane(BitVector vector) {
    long nulls = vector.getValueCount() - validity(vector).count();
    if (nulls > 0) {
      throw new IllegalArgumentException(
          "Column %s has %s nulls, and a plane has none. Use toLane, or storedBits with validity."
              .formatted(Types.describe(vector), nulls));
    }
    return storedBits(vector);
  }

  /**
   * Borrows the value bits, in constant time. <b>The bit of a null row is arbitrary</b>: the true
   * rows are those in both this plane and {@link #validity}.
   */
  public static Plane storedBits(BitVector vector) {
    return Buffers.valueBits(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows that are not null, in constant time. */
  public static Plane validity(BaseFixedWidthVector vector) {
    return Buffers.validity(vector, 0, vector.getValueCount());
  }

  /** Copies values and nulls, a word at a time. The lane shares nothing with the vector. */
  public static BoolLane toLane(BitVector vector) {
    Plane valid = Plane.of(validity(vector));
    BoolLane values = BoolLane.packed(storedBits(vector));
    return valid.count() == valid.length() ? values : values.withValidity(valid);
  }

  /** Writes true for members and false for other rows, as {@link #write(BoolLane, BitVector)}. */
  public static void write(Plane rows, BitVector target) {
    checkLength(rows.length());
    write(BoolLane.packed(rows), target);
  }

  /**
   * Replaces a vector's values, nulls and row count, a word at a time. The vector gets new buffers
   * from its allocator and releases its old ones, so vectors that share those are not changed. The
   * source may be borrowed from the target, but must not be used afterwards. Bits under nulls and
   * past the length are zero. After a failure the target is unchanged.
   *
   * @throws IllegalArgumentException if there are 2<sup>31</sup> rows or more, or there are nulls
   *     and the target's field is not nullable
   */
  public static void write(BoolLane lane, BitVector target) {
    Buffers.requireLittleEndian();
    checkLength(lane.length());
    long nulls = lane.nullCount();
    if (nulls > 0 && !target.getField().isNullable()) {
      throw new IllegalArgumentException(
          "Column %s is not nullable, but the lane has nulls".formatted(Types.describe(target)));
    }
    BufferAllocator allocator = target.getAllocator();
    try (ArrowBuf valid = copy(BoolLane.packed(lane.validRows()).toWords(), allocator);
        ArrowBuf values = copy(lane.toWords(), allocator)) {
      target.loadFieldBuffers(new ArrowFieldNode(lane.length(), nulls), List.of(valid, values));
    }
  }

  private static void checkLength(long length) {
    if (length > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "%s rows do not fit a vector, which holds %s".formatted(length, Integer.MAX_VALUE));
    }
  }

  private static ArrowBuf copy(long[] words, BufferAllocator allocator) {
    long bytes = (long) Long.BYTES * words.length;
    ArrowBuf buffer = allocator.buffer(bytes);
    for (int i = 0; i < words.length; i++) {
      buffer.setLong((long) Long.BYTES * i, words[i]);
    }
    // The allocator rounds up, and a vector that grows takes the spare bits as rows.
    buffer.setZero(bytes, buffer.capacity() - bytes);
    return buffer;
  }
}
