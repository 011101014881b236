package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Operand;

/** A lane of doubles. */
public final class DoubleColumn extends Column implements DoubleLane {
  /** Has no nulls. */
  public DoubleColumn(Values values) {
    this(values, allValid(values));
  }

  /** Takes values that, if they are resident, were made for this validity. */
  public DoubleColumn(Values values, Operand valid) {
    this(values, valid, false);
  }

  private DoubleColumn(Values values, Operand valid, boolean hides) {
    super(values, valid, hides);
  }

  /** Returns a lane of the same rows that borrows nothing. */
  public DoubleColumn resident() {
    return resident(DoubleColumn::new);
  }

  @Override
  public DoubleColumn withValidity(Plane rows) {
    return new DoubleColumn(values, restrict(rows), true);
  }

  @Override
  public double get(long row) {
    return Keys.toDouble(key(row));
  }
}
