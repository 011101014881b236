package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.dsl.term.Calls;
import dev.maskfuse.dsl.term.Condition;
import dev.maskfuse.dsl.term.Term;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Arithmetic;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Clause;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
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
 * <p>A predicate is unknown where a lane of it is null. Integers compare exactly with {@code long}
 * values, whatever the lane's width. Doubles compare as Java's operators do: the two zeros are
 * equal, and NaN passes only {@code ne}. Strings compare by code point, as their UTF-8 bytes do.
 *
 * <p>The order in which predicates are written changes no answer and no exception, and hardly the
 * time: a terminal finds out which to test first.
 *
 * <p>{@code plus}, {@code minus} and {@code times} give a <em>computed</em> lane, which stores
 * nothing and is null where an input is. A terminal works out its values for the rows that it
 * needs. An integer that does not fit a long is an {@link ArithmeticException} there, which names
 * the row; a row that is not selected, or that the rest of the mask decides, never throws. Lanes of
 * different lengths, or over 1,000 operations in one lane, are an {@link IllegalArgumentException}
 * at once.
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
    return Combiner.limited(Combiner.not(rows));
  }

  /** Returns the rows below the length for which {@code rows} is false or unknown. */
  public static Mask isNotTrue(Rows rows) {
    return Combiner.limited(Combiner.notTrue(rows));
  }

  /** Returns the rows in which a lane is null. */
  public static Mask isNull(BoolLane lane) {
    return isNotTrue(anyOf(lane, not(lane)));
  }

  /** Returns the rows in which a lane is null. */
  public static Mask isNull(ValueLane lane) {
    return not(Combiner.known(lane));
  }

  /** Returns the rows in which a lane is null. */
  public static Mask isNull(Lane lane) {
    return lane instanceof BoolLane flags ? isNull(flags) : not(Combiner.known(lane));
  }

  /** Returns the rows in which a lane is not null. */
  public static Mask isNotNull(Lane lane) {
    return lane instanceof BoolLane flags ? not(isNull(flags)) : Combiner.known(lane);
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

  /**
   * Returns the rows that are in at least {@code k} operands: every row if {@code k <= 0}, and none
   * if there are fewer operands. An operand that is given twice counts twice. A row is unknown if
   * that depends on the operands that are unknown there. Copies the array.
   *
   * @throws IllegalArgumentException if there are over 1,024 operands and not all are planes,
   *     unless {@code k} is 1 or their number
   */
  public static Mask atLeastOf(int k, Rows... operands) {
    return Combiner.quorum(k, operands);
  }

  /** Does the same for a list, which it copies. */
  public static Mask atLeastOf(int k, Collection<? extends Rows> operands) {
    return Combiner.quorum(k, operands.toArray());
  }

  /** Returns the rows for which {@code lane == value}. */
  public static Mask eq(IntegerLane lane, long value) {
    return compare(lane, Comparison.EQ, value);
  }

  /** Returns the rows for which {@code lane == value}. */
  public static Mask eq(DoubleLane lane, double value) {
    return compare(lane, Comparison.EQ, value);
  }

  /** Returns the rows whose strings are equal to {@code value}. */
  public static Mask eq(StringLane lane, String value) {
    return compare(lane, Comparison.EQ, value);
  }

  /** Returns the rows for which {@code left == right}. */
  public static Mask eq(IntegerLane left, IntegerLane right) {
    return compare(left, Comparison.EQ, right);
  }

  /** Returns the rows for which {@code left == right}. */
  public static Mask eq(DoubleLane left, DoubleLane right) {
    return compare(left, Comparison.EQ, right);
  }

  /** Returns the rows for which {@code lane != value}. */
  public static Mask ne(IntegerLane lane, long value) {
    return not(eq(lane, value));
  }

  /** Returns the rows for which {@code lane != value}. */
  public static Mask ne(DoubleLane lane, double value) {
    return not(eq(lane, value));
  }

  /** Returns the rows whose strings differ from {@code value}. */
  public static Mask ne(StringLane lane, String value) {
    return not(eq(lane, value));
  }

  /** Returns the rows for which {@code left != right}. */
  public static Mask ne(IntegerLane left, IntegerLane right) {
    return not(eq(left, right));
  }

  /** Returns the rows for which {@code left != right}. */
  public static Mask ne(DoubleLane left, DoubleLane right) {
    return not(eq(left, right));
  }

  /** Returns the rows for which {@code lane < value}. */
  public static Mask lt(IntegerLane lane, long value) {
    return compare(lane, Comparison.LT, value);
  }

  /** Returns the rows for which {@code lane < value}. */
  public static Mask lt(DoubleLane lane, double value) {
    return compare(lane, Comparison.LT, value);
  }

  /** Returns the rows whose strings come before {@code value}. */
  public static Mask lt(StringLane lane, String value) {
    return compare(lane, Comparison.LT, value);
  }

  /** Returns the rows for which {@code left < right}. */
  public static Mask lt(IntegerLane left, IntegerLane right) {
    return compare(left, Comparison.LT, right);
  }

  /** Returns the rows for which {@code left < right}. */
  public static Mask lt(DoubleLane left, DoubleLane right) {
    return compare(left, Comparison.LT, right);
  }

  /** Returns the rows for which {@code lane <= value}. */
  public static Mask le(IntegerLane lane, long value) {
    return compare(lane, Comparison.LE, value);
  }

  /** Returns the rows for which {@code lane <= value}. */
  public static Mask le(DoubleLane lane, double value) {
    return compare(lane, Comparison.LE, value);
  }

  /** Returns the rows whose strings come before or are equal to {@code value}. */
  public static Mask le(StringLane lane, String value) {
    return compare(lane, Comparison.LE, value);
  }

  /** Returns the rows for which {@code left <= right}. */
  public static Mask le(IntegerLane left, IntegerLane right) {
    return compare(left, Comparison.LE, right);
  }

  /** Returns the rows for which {@code left <= right}. */
  public static Mask le(DoubleLane left, DoubleLane right) {
    return compare(left, Comparison.LE, right);
  }

  /** Returns the rows for which {@code lane > value}. */
  public static Mask gt(IntegerLane lane, long value) {
    return compare(lane, Comparison.GT, value);
  }

  /** Returns the rows for which {@code lane > value}. */
  public static Mask gt(DoubleLane lane, double value) {
    return compare(lane, Comparison.GT, value);
  }

  /** Returns the rows whose strings come after {@code value}. */
  public static Mask gt(StringLane lane, String value) {
    return compare(lane, Comparison.GT, value);
  }

  /** Returns the rows for which {@code left > right}. */
  public static Mask gt(IntegerLane left, IntegerLane right) {
    return compare(left, Comparison.GT, right);
  }

  /** Returns the rows for which {@code left > right}. */
  public static Mask gt(DoubleLane left, DoubleLane right) {
    return compare(left, Comparison.GT, right);
  }

  /** Returns the rows for which {@code lane >= value}. */
  public static Mask ge(IntegerLane lane, long value) {
    return compare(lane, Comparison.GE, value);
  }

  /** Returns the rows for which {@code lane >= value}. */
  public static Mask ge(DoubleLane lane, double value) {
    return compare(lane, Comparison.GE, value);
  }

  /** Returns the rows whose strings come after or are equal to {@code value}. */
  public static Mask ge(StringLane lane, String value) {
    return compare(lane, Comparison.GE, value);
  }

  /** Returns the rows for which {@code left >= right}. */
  public static Mask ge(IntegerLane left, IntegerLane right) {
    return compare(left, Comparison.GE, right);
  }

  /** Returns the rows for which {@code left >= right}. */
  public static Mask ge(DoubleLane left, DoubleLane right) {
    return compare(left, Comparison.GE, right);
  }

  /** Returns the rows whose values lie from {@code min} to {@code max} inclusive, as in SQL. */
  public static Mask between(IntegerLane lane, long min, long max) {
    return Combiner.predicate(new Condition.Integers(lane, min, max));
  }

  /** Returns the rows for which {@code min <= lane && lane <= max}. */
  public static Mask between(DoubleLane lane, double min, double max) {
    return Combiner.predicate(new Condition.Doubles(lane, min, max));
  }

  /** Returns the rows whose strings lie from {@code min} to {@code max} inclusive. */
  public static Mask between(StringLane lane, String min, String max) {
    List<String> ends =
        List.of(Objects.requireNonNull(min, "min"), Objects.requireNonNull(max, "max"));
    return other(
        lane, name -> Calls.text("between", name, ends), sieve -> sieve.between(lane, min, max));
  }

  /** Returns the rows that are equal to one of some values. Sorts a copy of the array. */
  public static Mask in(IntegerLane lane, long... values) {
    long[] listed = values.clone();
    long[] set = Sieve.set(listed);
    return other(lane, name -> Calls.text("in", name, listed), sieve -> sieve.inSet(lane, set));
  }

  /** Returns the rows that are {@code ==} to one of some values. Sorts a copy of the array. */
  public static Mask in(DoubleLane lane, double... values) {
    double[] listed = values.clone();
    long[] set = Sieve.set(listed);
    return other(lane, name -> Calls.text("in", name, listed), sieve -> sieve.inSet(lane, set));
  }

  /**
   * Returns the rows that are equal to one of some strings, none of them null. Copies the array.
   */
  public static Mask in(StringLane lane, String... values) {
    String[] listed = values.clone();
    Checks.nonNull(listed, "values");
    return other(
        lane, name -> Calls.text("in", name, List.of(listed)), sieve -> sieve.in(lane, listed));
  }

  /** Returns the rows whose strings start with the code points of a prefix, which may be empty. */
  public static Mask startsWith(StringLane lane, String prefix) {
    Objects.requireNonNull(prefix, "prefix");
    return other(
        lane,
        name -> Calls.text("startsWith", name, List.of(prefix)),
        sieve -> sieve.startsWith(lane, prefix));
  }

  /**
   * Returns the rows whose strings a predicate accepts. In one pass it is asked at most once about
   * each entry of the dictionary, on the caller's thread, and after the other predicates of its AND
   * or OR have narrowed the rows. Once a row has no answer, it may be asked about rows nearby that
   * are decided. It is never given a null. A {@link RuntimeException} that it throws reaches the
   * caller if the rest of the mask does not decide a row with that string.
   */
  public static Mask matches(StringLane lane, Predicate<String> predicate) {
    Objects.requireNonNull(predicate, "predicate");
    return other(
        lane, name -> "matches(" + name + ", predicate)", sieve -> sieve.matches(lane, predicate));
  }

  /** Returns the rows for which {@code ((lane ^ pattern) & care) == 0}, in the lane's width. */
  public static Mask matches(IntegerLane lane, long pattern, long care) {
    return other(
        lane,
        name -> Calls.text("matches", name, pattern, care),
        sieve -> sieve.matches(lane, pattern, care));
  }

  /**
   * Returns the rows whose keys are members of {@code allowed}: a dictionary filter or a semi-join.
   * The plane has a length of its own, and a key outside it does not match.
   */
  public static Mask lookup(IntLane keys, Plane allowed) {
    Objects.requireNonNull(allowed, "allowed");
    return other(
        keys, name -> "lookup(" + name + ", allowed)", sieve -> sieve.lookup(keys, allowed));
  }

  /** Returns a computed lane of exactly {@code left + right}. */
  public static LongLane plus(IntegerLane left, IntegerLane right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left + right}. */
  public static LongLane plus(IntegerLane left, long right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left + right}. */
  public static LongLane plus(long left, IntegerLane right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of {@code left + right}, in doubles. */
  public static DoubleLane plus(DoubleLane left, ValueLane right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of {@code left + right}, in doubles. */
  public static DoubleLane plus(IntegerLane left, DoubleLane right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of {@code left + right}, in doubles. */
  public static DoubleLane plus(ValueLane left, double right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of {@code left + right}, in doubles. */
  public static DoubleLane plus(double left, ValueLane right) {
    return Arithmetic.PLUS.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left - right}. */
  public static LongLane minus(IntegerLane left, IntegerLane right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left - right}. */
  public static LongLane minus(IntegerLane left, long right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left - right}. */
  public static LongLane minus(long left, IntegerLane right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of {@code left - right}, in doubles. */
  public static DoubleLane minus(DoubleLane left, ValueLane right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of {@code left - right}, in doubles. */
  public static DoubleLane minus(IntegerLane left, DoubleLane right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of {@code left - right}, in doubles. */
  public static DoubleLane minus(ValueLane left, double right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of {@code left - right}, in doubles. */
  public static DoubleLane minus(double left, ValueLane right) {
    return Arithmetic.MINUS.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left * right}. */
  public static LongLane times(IntegerLane left, IntegerLane right) {
    return Arithmetic.TIMES.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left * right}. */
  public static LongLane times(IntegerLane left, long right) {
    return Arithmetic.TIMES.of(left, right);
  }

  /** Returns a computed lane of exactly {@code left * right}. */
  public static LongLane times(long left, IntegerLane right) {
    return Arithmetic.TIMES.of(left, right);
  }

  /** Returns a computed lane of {@code left * right}, in doubles. */
  public static DoubleLane times(DoubleLane left, ValueLane right) {
    return Arithmetic.TIMES.of(left, right);
  }

  /** Returns a computed lane of {@code left * right}, in doubles. */
  public static DoubleLane times(IntegerLane left, DoubleLane right) {
    return Arithmetic.TIMES.of(left, right);
  }

  /** Returns a computed lane of {@code left * right}, in doubles. */
  public static DoubleLane times(ValueLane left, double right) {
    return Arithmetic.TIMES.of(left, right);
  }

  /** Returns a computed lane of {@code left * right}, in doubles. */
  public static DoubleLane times(double left, ValueLane right) {
    return Arithmetic.TIMES.of(left, right);
  }

  private static Mask compare(IntegerLane lane, Comparison comparison, long value) {
    return Combiner.predicate(
        new Condition.Integers(
            lane,
            comparison.min(value),
            comparison.max(value),
            name -> Calls.text(Condition.method(comparison), name, value)));
  }

  private static Mask compare(DoubleLane lane, Comparison comparison, double value) {
    return Combiner.predicate(
        new Condition.Doubles(
            lane,
            comparison.minDouble(value),
            comparison.maxDouble(value),
            name -> Calls.text(Condition.method(comparison), name, value)));
  }

  private static Mask compare(StringLane lane, Comparison comparison, String value) {
    return Combiner.predicate(
        new Condition.Text(lane, comparison, Objects.requireNonNull(value, "value")));
  }

  private static Mask compare(ValueLane left, Comparison comparison, ValueLane right) {
    return Combiner.predicate(
        new Condition.Pair(left, comparison, Objects.requireNonNull(right, "right")));
  }

  private static Mask other(Lane lane, UnaryOperator<String> call, Function<Sieve, Clause> clause) {
    return Combiner.predicate(new Condition.Other(lane, call, clause));
  }
}
