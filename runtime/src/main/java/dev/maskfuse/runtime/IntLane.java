package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.lane.BufferValues;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.kernel.Checks;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;

/**
 * A column of {@code int} values.
 *
 * <pre>{@code
 * Plane valid = Plane.builder(3).addRun(1, 3).build(); // row 0 is null
 * IntLane price = IntLane.wrap(new int[] {900, 150, 20}).withValidity(valid);
 * long total = gt(price, 100).sum(price); // 150
 * }</pre>
 */
public sealed interface IntLane extends IntegerLane permits IntColumn {
  /** Borrows an array, in constant time. */
  static IntLane wrap(int[] values) {
    return wrap(values, 0, values.length);
  }

  /**
   * Borrows {@code values[start, end)}, in constant time. Row 0 is {@code values[start]}.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= values.length}
   */
  static IntLane wrap(int[] values, int start, int end) {
    Checks.range(start, "start", end, "end", values.length);
    return new IntColumn(values, start, new UniformOperand(true, end - start));
  }

  /**
   * Borrows the values between a buffer's position and its limit, in the buffer's own byte order
   * and in constant time. The position and limit are neither changed nor used again. A call copies
   * up to 512 values at a time into an array of its own.
   */
  static IntLane wrap(IntBuffer values) {
    return new IntColumn(BufferValues.of(values, BufferValues.Width.INT32));
  }

  /**
   * Borrows bytes as {@link #wrap(IntBuffer)} borrows values, and reads them as <em>little-endian,
   * whatever the buffer's order</em>. A new {@code ByteBuffer} is big-endian, so for one that was
   * filled with {@code putInt}, pass {@code values.asIntBuffer()}.
   *
   * @throws IllegalArgumentException if the bytes are not a whole number of values
   */
  static IntLane wrap(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT32));
  }

  /** Borrows signed bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapBytes(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT8));
  }

  /** Borrows unsigned bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapUnsignedBytes(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.UINT8));
  }

  /** Borrows signed 16-bit integers, as {@link #wrap(IntBuffer)} does. */
  static IntLane wrapShorts(ShortBuffer values) {
    return new IntColumn(BufferValues.of(values, BufferValues.Width.INT16));
  }

  /** Does the same for little-endian bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapShorts(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT16));
  }

  /** Borrows unsigned 16-bit integers, as {@link #wrap(IntBuffer)} does. */
  static IntLane wrapUnsignedShorts(ShortBuffer values) {
    return new IntColumn(BufferValues.of(values, BufferValues.Width.UINT16));
  }

  /** Does the same for little-endian bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapUnsignedShorts(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.UINT16));
  }

  @Override
  IntLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  int get(long row);
}
