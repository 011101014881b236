package dev.maskfuse.dsl;

import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Rows;
import java.util.Collection;

/**
 * The factories of {@link Mask}. They read no rows, and take time that follows the number of their
 * arguments. A null argument is a {@link NullPointerException}, and a {@link Rows} that is not the
 * library's own an {@link IllegalArgumentException}.
 */
public final class Masks {
  private Masks() {}

  /** Returns the rows of {@code rows}. */
  public static Mask where(Rows rows) {
    return rows instanceof Mask mask ? mask : Mask.combine(Op.AND, rows);
  }

  /**
   * Returns the rows {@code [lo, hi)}. A range has no length of its own; the terminal checks it
   * against the operands' length.
   */
  public static Mask range(long lo, long hi) {
    return Mask.ofRange(lo, hi);
  }

  /** Returns the rows below the length for which {@code rows} is false, and so not the unknown. */
  public static Mask not(Rows rows) {
    return Mask.combine(Op.NOT, rows);
  }

  /** Returns the rows below the length for which {@code rows} is false or unknown. */
  public static Mask isNotTrue(Rows rows) {
    return not(Mask.combine(Op.IS_TRUE, rows));
  }

  /** Returns the rows in which a lane is null. */
  public static Mask isNull(BoolLane lane) {
    return isNotTrue(anyOf(lane, not(lane)));
  }

  /** Returns the rows that are in every operand: every row if there is none. Copies the array. */
  public static Mask allOf(Rows... operands) {
    return Mask.combine(Op.AND, operands.clone());
  }

  /** Returns the rows that are in every operand: every row if there is none. Copies the list. */
  public static Mask allOf(Collection<? extends Rows> operands) {
    return Mask.combine(Op.AND, operands.toArray(new Rows[0]));
  }

  /** Returns the rows that are in some operand: no rows if there is none. Copies the array. */
  public static Mask anyOf(Rows... operands) {
    return Mask.combine(Op.OR, operands.clone());
  }

  /** Returns the rows that are in some operand: no rows if there is none. Copies the list. */
  public static Mask anyOf(Collection<? extends Rows> operands) {
    return Mask.combine(Op.OR, operands.toArray(new Rows[0]));
  }
}
