package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Operand;

/** A lane of longs. */
public final class LongColumn extends Column implements LongLane {
  /** Has no nulls. */
  public LongColumn(Values values) {
    this(values, allValid(values));
  }

  /** Takes values that, if they are resident, were made for this validity. */
  public LongColumn(Values values, Operand valid) {
    this(values, valid, false);
  }

  private LongColumn(Values values, Operand valid, boolean hides) {
    super(values, valid, hides);
  }

  /** Returns a lane of the same rows that borrows nothing. */
  public LongColumn resident() {
    return resident(LongColumn::new);
  }

  @Override
  public LongColumn withValidity(Plane rows) {
    return new LongColumn(values, restrict(rows), true);
  }

  @Override
  public long get(long row) {
    return key(row);
  }
}
