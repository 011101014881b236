package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.UniformOperand;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.kernel.Checks;

/** A column of {@code int} values. */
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

  @Override
  IntLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  int get(long row);
}
