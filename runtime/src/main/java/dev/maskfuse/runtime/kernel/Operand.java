package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import dev.maskfuse.runtime.internal.combine.IntersectionPlane;
import dev.maskfuse.runtime.internal.combine.PlainJunction;
import dev.maskfuse.runtime.internal.combine.Quorum;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.BlockCursor;
import dev.maskfuse.runtime.internal.tree.CursorOperand;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import java.util.Objects;

/** One operand, opened for one call on one thread. */
public abstract sealed class Operand permits AbstractPlane, CursorOperand, UniformOperand {
  private final long length;
  private final long sketch;

  /** Only the runtime implements operands. */
  protected Operand(long length) {
    this(length, -1L);
  }

  /** Only the runtime implements operands. */
  protected Operand(long length, long sketch) {
    this.length = length;
    this.sketch = sketch;
  }

  /**
   * Opens a plane. Allocates nothing for a resident plane or for wrapped words.
   *
   * @throws NullPointerException with {@code name} as its message, if the plane is null
   */
  public static Operand of(Plane plane, String name) {
    return (AbstractPlane) Objects.requireNonNull(plane, name);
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
   * Opens the rows of a lane that are not null. Allocates only if several planes give those.
   *
   * @throws NullPointerException with {@code name} as its message, if the lane is null
   */
  public static Operand validity(ValueLane lane, String name) {
    return validity((Column) Objects.requireNonNull(lane, name));
  }

  /** Does the same for any lane. */
  public static Operand validity(Lane lane, String name) {
    return lane instanceof BoolLane flags
        ? validity(flags, name)
        : validity(Column.of(Objects.requireNonNull(lane, name)));
  }

  private static Operand validity(Column column) {
    return column.valid instanceof IntersectionPlane all ? all.open() : column.valid;
  }

  /**
   * Returns every row, or none, of any length; {@link #length} is the greatest. Allocates nothing.
   */
  public static Operand uniform(boolean full) {
    return full ? UniformOperand.ALL : UniformOperand.NONE;
  }

  /** Opens the union of some checked planes of a length. Allocates for each plane. */
  public static Operand anyOf(Plane[] planes, long length) {
    return anyOf(open(planes), length);
  }

  /** Opens their intersection likewise. */
  public static Operand allOf(Plane[] planes, long length) {
    return allOf(open(planes), length);
  }

  /** Returns the union of some operands, which nothing else may then use. */
  public static Operand anyOf(Operand[] operands, long length) {
    return operands.length == 1 ? operands[0] : new PlainJunction(false, operands, length);
  }

  /** Returns their intersection likewise. */
  public static Operand allOf(Operand[] operands, long length) {
    return operands.length == 1 ? operands[0] : new PlainJunction(true, operands, length);
  }

  /** Opens the rows that are in at least k of some checked planes likewise. */
  public static Operand atLeastOf(int k, Plane[] planes, long length) {
    if (k <= 0 || k > planes.length) {
      return new UniformOperand(k <= 0, length);
    }
    if (k == 1 || k == planes.length) {
      return k == 1 ? anyOf(planes, length) : allOf(planes, length);
    }
    return new Quorum(k, planes.length).open(open(planes), new long[0], 0, length, length);
  }

  private static Operand[] open(Plane[] planes) {
    Operand[] operands = new Operand[planes.length];
    for (int i = 0; i < planes.length; i++) {
      operands[i] = of(planes[i], "plane");
    }
    return operands;
  }

  /** Returns the number of rows. */
  public final long length() {
    return length;
  }

  /**
   * Returns a summary of the whole operand. Rows fall into 64 classes, the same for every operand,
   * and a clear bit is a class without members.
   */
  public final long sketch() {
    return sketch;
  }

  /** Returns all ones only if this operand {@linkplain Region#counted stores counts}, or zero. */
  public long counted() {
    return 0;
  }

  /** Returns the block at row 0 with the {@linkplain Blocks#rootShift root shift}. */
  public abstract Region top();

  /** Returns the same for a kernel of version 1 of the contract. May allocate. */
  public Block root() {
    return new BlockCursor(top());
  }

  /** Returns the members in {@code [lo, hi)}, for {@code 0 <= lo <= hi <= length()}. */
  public abstract long count(long lo, long hi);

  /**
   * Returns the same if this operand {@linkplain Region#counted stores counts}, and otherwise 0.
   */
  public long storedCount(long lo, long hi) {
    return 0;
  }

  /** Returns whether {@code [lo, hi)} holds a member, for {@code 0 <= lo <= hi <= length()}. */
  public boolean any(long lo, long hi) {
    return atLeast(lo, hi, 1);
  }

  /** Returns whether such a range holds {@code k} members, reading little beyond them. */
  public boolean atLeast(long lo, long hi, long k) {
    // Doubling the window bounds the work by the distance to the last member needed.
    for (long size = 4096; k > 0 && lo < hi; size *= 2) {
      long end = Math.min(hi, (lo + size) & -4096);
      k -= count(lo, end);
      lo = end;
    }
    return k <= 0;
  }
}
