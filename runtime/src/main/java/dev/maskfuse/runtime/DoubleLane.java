package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.UniformOperand;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.kernel.Checks;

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

  @Override
  DoubleLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  double get(long row);
}
