package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.ArrayPlane;
import dev.maskfuse.runtime.internal.DecodedOperand;
import dev.maskfuse.runtime.internal.UniformOperand;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import dev.maskfuse.runtime.internal.lane.Column;
import java.util.Objects;

/** One operand, opened for one call on one thread. */
public abstract sealed class Operand permits ArrayPlane, DecodedOperand, UniformOperand {
  private final long length;

  /** Only the runtime implements operands. */
  protected Operand(long length) {
    this.length = length;
  }

  /**
   * Opens a plane. Allocates nothing for a resident plane or for wrapped words.
   *
   * @throws NullPointerException with {@code name} as its message, if the plane is null
   */
  public static Operand of(Plane plane, String name) {
    return (ArrayPlane) Objects.requireNonNull(plane, name);
  }

  /**
   * Opens a lane's values, of which those under nulls are arbitrary. May allocate a little.
   *
   * @throws NullPointerException with {@code name} as its message, if the lane is null
   */
  public static Operand of(BoolLane lane, String name) {
    return BoolColumn.of(Objects.requireNonNull(lane, name)).values().open();
  }

  /**
   * Opens the rows of a lane that are not null, as {@link #of(BoolLane, String)} does its values.
   */
  public static Operand validity(BoolLane lane, String name) {
    return BoolColumn.of(Objects.requireNonNull(lane, name)).validRows().open();
  }

  /**
   * Opens the rows of a lane that are not null, without allocating.
   *
   * @throws NullPointerException with {@code name} as its message, if the lane is null
   */
  public static Operand validity(ValueLane lane, String name) {
    return ((Column) Objects.requireNonNull(lane, name)).valid;
  }

  /** Returns the number of rows. */
  public final long length() {
    return length;
  }

  /** Returns the block at row 0 with the {@linkplain Blocks#rootShift root shift}. */
  public abstract Block root();

  /** Returns the members in {@code [lo, hi)}, for {@code 0 <= lo <= hi <= length()}. */
  public abstract long count(long lo, long hi);

  /** Returns the same if this operand {@linkplain Block#counted stores counts}, and otherwise 0. */
  public abstract long storedCount(long lo, long hi);

  /** Returns whether {@code [lo, hi)} holds a member, for {@code 0 <= lo <= hi <= length()}. */
  public abstract boolean any(long lo, long hi);
}
