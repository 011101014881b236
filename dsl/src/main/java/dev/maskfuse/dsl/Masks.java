package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Calls;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.dsl.term.Condition;
import dev.maskfuse.dsl.term.Term;
import dev.maskfuse.dsl.term.WordTest;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The factories of {@link Mask}. They read no rows, and take time that follows the number of their
 * arguments. A null argument is a {@link NullPointerException}, and a {@link Rows} that is not the
 * library's own, or nesting past {@link Mask#MAX_DEPTH}, an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * Mask wanted = anyOf(colours).and(between(price, 10, 99)).and(range(0, 1_000));
 * }</pre>
 *
 * <p>A predicate is unknown where its lane is null. Integers compare exactly with {@code long}
 * values, whatever the lane's width. Doubles compare as Java's operators do: the two zeros are
 * equal, and NaN passes only {@code ne}.
 */
public final class Masks {
  private Masks() {}

  /** Returns the rows of {@code rows}. */
  public static Mask where(Rows rows) {
    return rows instanceof Mask mask ? mask : Combiner.leaf(Combiner.term(rows));
  }

  /**
   * Returns the rows {@code [lo, hi)}. A range has no length of its own; the terminal checks it
   * against the operands' length.
   */
  public static Mask range(long lo, long hi) {
    return Combiner.leaf(new Term.Range(lo, hi));
  }

  /** Returns the rows below the length for which {@code rows} is false, and so not the unknown. */
  public static Mask not(Rows rows) {
    return Combiner.limited(Combiner.unary(Op.NOT, rows));
  }

  /** Returns the rows below the length for which {@code rows} is false or unknown. */
  public static Mask isNotTrue(Rows rows) {
    return not(Combiner.unary(Op.IS_TRUE, rows));
  }

  /** Returns the rows in which a lane is null. */
  public static Mask isNull(BoolLane lane) {
    return isNotTrue(anyOf(lane, not(lane)));
  }

  /** Returns the rows in which a lane is null. */
  public static Mask isNull(ValueLane lane) {
    return not(Combiner.known(lane));
  }

  /** Returns the rows that are in every operand: every row if there is none. Copies the array. */
  public static Mask allOf(Rows... operands) {
    return Combiner.junction(Op.AND, operands);
  }

  /** Returns the rows that are in every operand: every row if there is none. Copies the list. */
  public static Mask allOf(Collection<? extends Rows> operands) {
    return Combiner.junction(Op.AND, operands.toArray());
  }

  /** Returns the rows that are in some operand: no rows if there is none. Copies the array. */
  public static Mask anyOf(Rows... operands) {
    return Combiner.junction(Op.OR, operands);
  }

  /** Returns the rows that are in some operand: no rows if there is none. Copies the list. */
  public static Mask anyOf(Collection<? extends Rows> operands) {
    return Combiner.junction(Op.OR, operands.toArray());
  }

  /** Returns the rows for which {@code lane == value}. */
  public static Mask eq(IntegerLane lane, long value) {
    return compare(lane, Comparison.EQ, value);
  }

  /** Returns the rows for which {@code lane == value}. */
  public static Mask eq(DoubleLane lane, double value) {
    return compare(lane, Comparison.EQ, value);
  }

  /** Returns the rows for which {@code lane != value}. */
  public static Mask ne(IntegerLane lane, long value) {
    return not(eq(lane, value));
  }

  /** Returns the rows for which {@code lane != value}. */
  public static Mask ne(DoubleLane lane, double value) {
    return not(eq(lane, value));
  }

  /** Returns the rows for which {@code lane < value}. */
  public static Mask lt(IntegerLane lane, long value) {
    return compare(lane, Comparison.LT, value);
  }

  /** Returns the rows for which {@code lane < value}. */
  public static Mask lt(DoubleLane lane, double value) {
    return compare(lane, Comparison.LT, value);
  }

  /** Returns the rows for which {@code lane <= value}. */
  public static Mask le(IntegerLane lane, long value) {
    return compare(lane, Comparison.LE, value);
  }

  /** Returns the rows for which {@code lane <= value}. */
  public static Mask le(DoubleLane lane, double value) {
    return compare(lane, Comparison.LE, value);
  }

  /** Returns the rows for which {@code lane > value}. */
  public static Mask gt(IntegerLane lane, long value) {
    return compare(lane, Comparison.GT, value);
  }

  /** Returns the rows for which {@code lane > value}. */
  public static Mask gt(DoubleLane lane, double value) {
    return compare(lane, Comparison.GT, value);
  }

  /** Returns the rows for which {@code lane >= value}. */
  public static Mask ge(IntegerLane lane, long value) {
    return compare(lane, Comparison.GE, value);
  }

  /** Returns the rows for which {@code lane >= value}. */
  public static Mask ge(DoubleLane lane, double value) {
    return compare(lane, Comparison.GE, value);
  }

  /** Returns the rows whose values lie from {@code min} to {@code max} inclusive, as in SQL. */
  public static Mask between(IntegerLane lane, long min, long max) {
    return Combiner.predicate(new Condition.Integers(lane, min, max));
  }

  /** Returns the rows for which {@code min <= lane && lane <= max}. */
  public static Mask between(DoubleLane lane, double min, double max) {
    return Combiner.predicate(new Condition.Doubles(lane, min, max));
  }

  /** Returns the rows that are equal to one of some values. Copies the array. */
  public static Mask in(IntegerLane lane, long... values) {
    long[] set = Lanes.set(values.clone());
    return other(
        lane,
        LaneTest.Kind.IN,
        name -> Calls.text("in", name, set),
        opened -> (row, word) -> Lanes.in(opened, row, word, set));
  }

  /** Returns the rows that are {@code ==} to one of some values. Copies the array. */
  public static Mask in(DoubleLane lane, double... values) {
    double[] set = Lanes.set(values.clone());
    return other(
        lane,
        LaneTest.Kind.IN,
        name -> Calls.text("in", name, set),
        opened -> (row, word) -> Lanes.in(opened, row, word, set));
  }

  /** Returns the rows for which {@code ((lane ^ pattern) & care) == 0}, in the lane's width. */
  public static Mask matches(IntegerLane lane, long pattern, long care) {
    return other(
        lane,
        LaneTest.Kind.MATCHES,
        name -> Calls.text("matches", name, pattern, care),
        opened -> (row, word) -> Lanes.matches(opened, row, word, pattern, care));
  }

  /**
   * Returns the rows whose keys are members of {@code allowed}: a dictionary filter or a semi-join.
   * The plane has a length of its own, and a key outside it does not match.
   */
  public static Mask lookup(IntLane keys, Plane allowed) {
    Objects.requireNonNull(allowed, "allowed");
    return other(
        keys,
        LaneTest.Kind.LOOKUP,
        name -> "lookup(" + name + ", allowed)",
        opened -> (row, word) -> Lanes.lookup(opened, row, word, allowed));
  }

  private static Mask compare(IntegerLane lane, Comparison comparison, long value) {
    return Combiner.predicate(
        new Condition.Integers(
            lane,
            comparison.min(value),
            comparison.max(value),
            name -> Calls.text(method(comparison), name, value)));
  }

  private static Mask compare(DoubleLane lane, Comparison comparison, double value) {
    return Combiner.predicate(
        new Condition.Doubles(
            lane,
            comparison.minDouble(value),
            comparison.maxDouble(value),
            name -> Calls.text(method(comparison), name, value)));
  }

  private static String method(Comparison comparison) {
    return comparison.name().toLowerCase(Locale.ROOT);
  }

  private static <L extends ValueLane> Mask other(
      L lane, LaneTest.Kind kind, UnaryOperator<String> text, Function<L, WordTest> test) {
    return Combiner.predicate(new Condition.Other<>(lane, kind, text, test));
  }
}
