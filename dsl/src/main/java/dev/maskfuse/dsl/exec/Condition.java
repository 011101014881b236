package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.LaneTest;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.Locale;
import java.util.function.Function;

/** A predicate as a mask holds it. */
public sealed interface Condition {
  /** Returns the lane that it reads. */
  ValueLane lane();

  /** Returns the test, for one call on one thread. */
  WordTest open();

  /** Returns what it tests. */
  default LaneTest.Kind kind() {
    return LaneTest.Kind.INTERVAL;
  }

  /** Returns the intersection of this interval with another on the same lane. */
  Condition intersect(Condition other);

  /** A closed interval of integers. */
  record Integers(IntegerLane lane, long min, long max) implements Condition {
    @Override
    public WordTest open() {
      IntegerLane opened = Lanes.open(lane);
      return (row, candidates) -> Lanes.between(opened, row, candidates, min, max);
    }

    @Override
    public Condition intersect(Condition other) {
      Integers that = (Integers) other;
      return new Integers(
          lane, /* min= */ Math.max(min, that.min), /* max= */ Math.min(max, that.max));
    }

    @Override
    public String toString() {
      return "in [" + min + ", " + max + "]";
    }
  }

  /** A closed interval of doubles. */
  record Doubles(DoubleLane lane, double min, double max) implements Condition {
    @Override
    public WordTest open() {
      DoubleLane opened = Lanes.open(lane);
      return (row, candidates) -> Lanes.between(opened, row, candidates, min, max);
    }

    @Override
    public Condition intersect(Condition other) {
      Doubles that = (Doubles) other;
      return new Doubles(
          lane, /* min= */ Math.max(min, that.min), /* max= */ Math.min(max, that.max));
    }

    @Override
    public String toString() {
      return "in [" + min + ", " + max + "]";
    }
  }

  /** A test that is not an interval. */
  record Other<L extends ValueLane>(L lane, LaneTest.Kind kind, Function<L, WordTest> test)
      implements Condition {
    @Override
    public WordTest open() {
      return test.apply(Lanes.open(lane));
    }

    @Override
    public Condition intersect(Condition other) {
      throw new AssertionError("Only intervals are merged");
    }

    @Override
    public String toString() {
      return kind.name().toLowerCase(Locale.ROOT) + "(...)";
    }
  }
}
