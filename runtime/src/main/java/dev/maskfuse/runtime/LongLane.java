package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.UniformOperand;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.kernel.Checks;

/** A column of {@code long} values. */
public sealed interface LongLane extends IntegerLane permits LongColumn {
  /** Borrows an array, in constant time. */
  static LongLane wrap(long[] values) {
    return wrap(values, 0, values.length);
  }

  /**
   * Borrows {@code values[start, end)}, in constant time. Row 0 is {@code values[start]}.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= values.length}
   */
  static LongLane wrap(long[] values, int start, int end) {
    Checks.range(start, "start", end, "end", values.length);
    return new LongColumn(values, start, new UniformOperand(true, end - start));
  }

  @Override
  LongLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  long get(long row);
}
