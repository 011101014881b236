package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.UniformOperand;
import dev.maskfuse.runtime.internal.lane.BufferValues;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.kernel.Checks;
import java.nio.ByteBuffer;

/** A column of {@code double} values. */
public sealed interface DoubleLane extends ValueLane permits DoubleColumn {
  /** Borrows an array, in constant time. */
  static DoubleLane wrap(double[] values) {
    return wrap(values, 0, values.length);
  }

  /**
   * Borrows {@code values[start, end)}, in constant time. Row 0 is {@code values[start]}.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= values.length}
   */
  static DoubleLane wrap(double[] values, int start, int end) {
    Checks.range(start, "start", end, "end", values.length);
    return new DoubleColumn(values, start, new UniformOperand(true, end - start));
  }

  /**
   * Borrows the little-endian doubles between a buffer's position and its limit, in constant time.
   * The position, limit and order are neither changed nor used again. A call copies up to 512
   * values at a time into an array of its own.
   *
   * @throws IllegalArgumentException if the bytes are not a whole number of values
   */
  static DoubleLane wrap(ByteBuffer values) {
    return new DoubleColumn(new BufferValues(values, BufferValues.Width.DOUBLE));
  }

  /**
   * Borrows floats, each read as the double of exactly its value, as {@link #wrap(ByteBuffer)}
   * does.
   */
  static DoubleLane wrapFloats(ByteBuffer values) {
    return new DoubleColumn(new BufferValues(values, BufferValues.Width.FLOAT));
  }

  @Override
  DoubleLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  double get(long row);
}
