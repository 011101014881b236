package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.Loops;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Objects;

/**
 * What the lanes of values share. Their methods take the 64 rows from {@code row} and a word of
 * candidates among them, all below the length, and read as few other rows as is quick.
 */
public abstract sealed class Column permits IntegerColumn, DoubleColumn {
  final int offset;

  /** The rows that are not null. Any number of calls may share it. */
  public final Operand valid;

  Column(int offset, Operand valid) {
    this.offset = offset;
    this.valid = valid;
  }

  /** See {@link ValueLane#length}. */
  public final long length() {
    return valid.length();
  }

  /** See {@link ValueLane#isNull}. */
  public final boolean isNull(long row) {
    return !valid.any(Objects.checkIndex(row, length()), row + 1);
  }

  final Operand restrict(Plane rows) {
    Checks.sameLength(length(), "the lane", rows.length(), "valid");
    return Operand.of(
        valid instanceof Plane earlier
            ? BoolLane.packed(earlier).and(BoolLane.packed(rows)).toPlane()
            : rows,
        "valid");
  }

  final int index(long row) {
    return offset + (int) row;
  }

  /** Returns whether to work on all 64 rows: they exist, and too many are wanted to pick them. */
  final boolean isDense(long row, long candidates) {
    return Long.bitCount(candidates) > Loops.FEW_ROWS && row + 64 <= length();
  }
}
