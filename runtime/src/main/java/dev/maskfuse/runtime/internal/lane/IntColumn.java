package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Operand;

/** A lane of ints. */
public final class IntColumn extends Column implements IntLane {
  /** Has no nulls. */
  public IntColumn(Values values) {
    super(values, allValid(values));
  }

  private IntColumn(Values values, Operand valid) {
    super(values, valid);
  }

  /** Returns a lane of the same rows that borrows nothing. */
  public IntColumn resident() {
    return new IntColumn(residentValues(), residentValidity());
  }

  @Override
  public IntColumn withValidity(Plane rows) {
    return new IntColumn(values, restrict(rows));
  }

  @Override
  public int get(long row) {
    return (int) key(row);
  }
}
