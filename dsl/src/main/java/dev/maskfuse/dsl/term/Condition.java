package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Clause;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A predicate as a mask holds it. */
public sealed interface Condition {
  /** Returns the lane that it reads, or the first of two. */
  Lane lane();

  /** Returns its clause in one call's sieve. */
  Clause open(Sieve sieve);

  /** Returns how it is written, given the names of lanes. */
  String text(Function<Lane, String> names);

  /** Returns what the optimiser knows of it. */
  default LaneTest.Kind kind() {
    return LaneTest.Kind.OTHER;
  }

  /** A condition that can be an equality, and then part of a {@link OneOf}. */
  sealed interface Listable extends Condition {
    /** Lists its one value. */
    void list(Sieve sieve);

    /** Returns that as Java would spell it. */
    String literal();
  }

  /** A closed interval of integers. */
  record Integers(IntegerLane lane, long min, long max, UnaryOperator<String> call)
      implements Listable {
    /** Takes an interval that is written as {@code between}. */
    public Integers(IntegerLane lane, long min, long max) {
      this(lane, min, max, name -> Calls.text("between", name, min, max));
    }

    Integers intersect(Integers that) {
      return new Integers(
          lane, /* min= */ Math.max(min, that.min), /* max= */ Math.min(max, that.max));
    }

    @Override
    public Clause open(Sieve sieve) {
      return sieve.between(lane, min, max);
    }

    @Override
    public String text(Function<Lane, String> names) {
      return call.apply(names.apply(lane));
    }

    @Override
    public LaneTest.Kind kind() {
      return min == max ? LaneTest.Kind.EQUAL : LaneTest.Kind.INTERVAL;
    }

    @Override
    public void list(Sieve sieve) {
      sieve.integer(min);
    }

    @Override
    public String literal() {
      return Calls.literal(min);
    }
  }

  /** A closed interval of doubles. */
  record Doubles(DoubleLane lane, double min, double max, UnaryOperator<String> call)
      implements Listable {
    /** Takes an interval that is written as {@code between}. */
    public Doubles(DoubleLane lane, double min, double max) {
      this(lane, min, max, name -> Calls.text("between", name, min, max));
    }

    Doubles intersect(Doubles that) {
      return new Doubles(
          lane, /* min= */ Math.max(min, that.min), /* max= */ Math.min(max, that.max));
    }

    @Override
    public Clause open(Sieve sieve) {
      return sieve.between(lane, min, max);
    }

    @Override
    public String text(Function<Lane, String> names) {
      return call.apply(names.apply(lane));
    }

    @Override
    public LaneTest.Kind kind() {
      return min == max ? LaneTest.Kind.EQUAL : LaneTest.Kind.INTERVAL;
    }

    @Override
    public void list(Sieve sieve) {
      sieve.real(min);
    }

    @Override
    public String literal() {
      return Calls.literal(min);
    }
  }

  /** A comparison with a string. */
  record Text(StringLane lane, Comparison comparison, String value) implements Listable {
    @Override
    public Clause open(Sieve sieve) {
      return sieve.compare(lane, comparison, value);
    }

    @Override
    public String text(Function<Lane, String> names) {
      return Calls.text(method(comparison), names.apply(lane), List.of(value));
    }

    @Override
    public LaneTest.Kind kind() {
      return comparison == Comparison.EQ ? LaneTest.Kind.STRING_EQUAL : LaneTest.Kind.OTHER;
    }

    @Override
    public void list(Sieve sieve) {
      sieve.string(value);
    }

    @Override
    public String literal() {
      return Calls.literal(value);
    }
  }

  /** The union of some equalities. */
  record OneOf(Lane lane, List<Listable> equalities) implements Condition {
    @Override
    public Clause open(Sieve sieve) {
      equalities.forEach(equality -> equality.list(sieve));
      return sieve.oneOf(lane);
    }

    @Override
    public String text(Function<Lane, String> names) {
      return Calls.text("in", names.apply(lane), equalities.stream().map(Listable::literal));
    }
  }

  /** A comparison of two lanes. */
  record Pair(ValueLane lane, Comparison comparison, ValueLane other) implements Condition {
    @Override
    public Clause open(Sieve sieve) {
      return sieve.compare(lane, comparison, other);
    }

    @Override
    public String text(Function<Lane, String> names) {
      return Calls.text(method(comparison), names.apply(lane), Stream.of(names.apply(other)));
    }
  }

  /** Any other test. */
  record Other(Lane lane, UnaryOperator<String> call, Function<Sieve, Clause> clause)
      implements Condition {
    @Override
    public Clause open(Sieve sieve) {
      return clause.apply(sieve);
    }

    @Override
    public String text(Function<Lane, String> names) {
      return call.apply(names.apply(lane));
    }
  }

  /** Returns the name of the factory for a comparison. */
  static String method(Comparison comparison) {
    return comparison.name().toLowerCase(Locale.ROOT);
  }
}
