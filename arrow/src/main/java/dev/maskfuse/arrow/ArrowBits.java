package dev.maskfuse.arrow;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.adapter.BitBuffers;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;

/**
 * Reads bit vectors as planes and boolean lanes, and writes results into them. {@linkplain
 * dev.maskfuse.arrow The package} says how long a borrowed plane may be used. A buffer that is too
 * short for its rows is an {@link IllegalArgumentException}.
 *
 * <p><b>A vector knows only its own nulls.</b> The child of a struct may hold anything in a row in
 * which the struct is null, and the readers here would take that row as present: use {@link
 * ArrowField}. Likewise, writing to a child leaves its struct's nulls and row count as they are.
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

  /** Borrows the rows that are not null in this vector itself, in constant time. */
  public static Plane validity(BaseFixedWidthVector vector) {
    return Buffers.validity(vector);
  }

  /** Copies values and nulls, a word at a time. The lane shares nothing with the vector. */
  public static BoolLane toLane(BitVector vector) {
    return withCopyOf(validity(vector), BoolLane.packed(storedBits(vector)));
  }

  static BoolLane withCopyOf(Plane validity, BoolLane values) {
    Plane valid = Plane.of(validity);
    return valid.count() == valid.length() ? values : values.withValidity(valid);
  }

  /** Writes true for members and false for other rows, as {@link #write(BoolLane, BitVector)}. */
  public static void write(Plane rows, BitVector target) {
    checkLength(rows.length());
    load(target, rows.length(), 0, (values, valid) -> BitBuffers.write(rows, values, valid));
  }

  /**
   * Replaces a vector's values, nulls and row count, a word at a time and with no copy on the heap.
   * The vector may be new. It gets new buffers from its allocator and releases its old ones, so
   * vectors that share those are not changed. The source may be borrowed from the target, but must
   * not be used afterwards. Bits under nulls and past the length are zero. After a failure the
   * target is unchanged.
   *
   * @throws IllegalArgumentException if there are 2<sup>31</sup> rows or more, or there are nulls
   *     and the target's field is not nullable
   */
  public static void write(BoolLane lane, BitVector target) {
    checkLength(lane.length());
    long nulls = lane.nullCount();
    if (nulls > 0 && !target.getField().isNullable()) {
      throw new IllegalArgumentException(
          "Column %s is not nullable, but the lane has nulls".formatted(Types.describe(target)));
    }
    load(target, lane.length(), nulls, (values, valid) -> BitBuffers.write(lane, values, valid));
  }

  private static void checkLength(long length) {
    if (length > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "%s rows do not fit a vector, which holds %s".formatted(length, Integer.MAX_VALUE));
    }
  }

  /** Gives a vector new buffers, once a writer has filled those of its values and its validity. */
  private static void load(
      BitVector target, long length, long nulls, BiConsumer<LongBuffer, LongBuffer> writer) {
    Buffers.requireLittleEndian();
    int bytes = Long.BYTES * (int) ((length + Long.SIZE - 1) / Long.SIZE);
    BufferAllocator allocator = target.getAllocator();
    try (ArrowBuf valid = allocator.buffer(bytes);
        ArrowBuf values = allocator.buffer(bytes)) {
      writer.accept(zeroedWords(values, bytes), zeroedWords(valid, bytes));
      target.loadFieldBuffers(new ArrowFieldNode(length, nulls), List.of(valid, values));
    }
  }

  private static LongBuffer zeroedWords(ArrowBuf buffer, int bytes) {
    // The allocator rounds up, and a vector that grows takes the spare bits as rows.
    buffer.setZero(0, buffer.capacity());
    return buffer.nioBuffer(0, bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }
}
