package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.ArrayPlane;
import dev.maskfuse.runtime.internal.NodeOperand;
import java.util.Objects;
import dev.maskfuse.runtime.Plane;
/**
 * One operand, opened for one call on one thread.
 *
 * <p>A <em>node</em> is an opaque handle to a block of this operand. Callers descend depth first and
 * in ascending order: a node is valid until the next {@link #child} call on its parent. That lets
 * an operand decode blocks on demand. Summaries are conservative, and they and the words say
 * nothing of rows past the length: callers clip with {@link Ranges}, and never open a child that
 * starts past the length.
 */
public abstract sealed class Operand permits NodeOperand {
  /** Only the runtime implements operands. */
  protected Operand() {}

  /**
   * Opens a plane. Allocates nothing for a resident plane or for wrapped words.
   *
   * @throws NullPointerException with {@code name} as its message, if the plane is null
   */
  public static Operand of(Plane plane, String name) {
    return ((ArrayPlane) Objects.requireNonNull(plane, name)).operand();
  }

  /** Returns the number of rows. */
  public abstract long length();

  /** Returns the node of the block at row 0 with the {@linkplain Blocks#rootShift root shift}. */
  public abstract long root();

  /** Returns the children that may hold a member. */
  public abstract long may(long node);

  /** Returns the children that hold only members. */
  public abstract long must(long node);

  /** Returns the node of child {@code i}, open or not, of a block above the tiles. */
  public abstract long child(long node, int i);

  /** Returns word {@code i} of a tile, open or not. */
  public abstract long word(long tile, int i);

  /**
   * Returns the members in some children of a block above the tiles. They must all be open in this
   * operand, and lie wholly below the length.
   */
  public abstract long countChildren(long node, long children);

  /** Returns the rows of such children that are not members. */
  public final long countMissing(long node, long children, int shift) {
    return Blocks.rows(children, shift) - countChildren(node, children);
  }

  /** Returns the members in {@code [lo, hi)}, for {@code 0 <= lo <= hi <= length()}. */
  public abstract long count(long lo, long hi);

  /** Returns whether {@code [lo, hi)} holds a member, for {@code 0 <= lo <= hi <= length()}. */
  public abstract boolean any(long lo, long hi);

  /** Returns the tiles of a span whose 64 words can be read straight from {@link #words}. */
  public abstract long flat(long span);

  /**
   * Returns a set of flat tiles that includes the flat tile {@code i}. As far as the set runs on
   * from {@code i} without a gap, the tiles' words follow one another in the same array.
   */
  public abstract long alike(long span, int i);

  /** Returns the array that holds a flat tile's words. Callers must not write to it or keep it. */
  public abstract long[] words(long tile);

  /** Returns the index of a flat tile's first word in {@link #words}. */
  public abstract int offset(long tile);
}
