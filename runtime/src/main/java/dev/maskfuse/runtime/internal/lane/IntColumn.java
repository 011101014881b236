package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Operand;

/** A lane of ints. */
public final class IntColumn extends Column implements IntLane {
  /** Has no nulls. */
  public IntColumn(Values values) {
    this(values, allValid(values));
  }

  /** Takes values that, if they are resident, were made for this validity. */
  public IntColumn(Values values, Operand valid) {
    this(values, valid, false);
  }

  private IntColumn(Values values, Operand valid, boolean hides) {
    super(values, valid, hides);
  }

  /** Returns a lane of the same rows that borrows nothing. */
  public IntColumn resident() {
    return resident(IntColumn::new);
  }

  @Override
  public IntColumn withValidity(Plane rows) {
    return new IntColumn(values, restrict(rows), true);
  }

  @Override
  public int get(long row) {
    return (int) key(row);
  }
}
