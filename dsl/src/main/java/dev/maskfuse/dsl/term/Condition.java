package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.Calls;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A predicate as a mask holds it. */
public sealed interface Condition {
  /** Returns the lane that it reads. */
  ValueLane lane();

  /** Returns the test, for one call on one thread. */
  WordTest open();

  /** Returns how it is written, given the name of its lane. */
  UnaryOperator<String> text();

  /** Returns what it tests. */
  default LaneTest.Kind kind() {
    return LaneTest.Kind.INTERVAL;
  }

  /** Returns the intersection of this interval with another on the same lane. */
  Condition intersect(Condition other);

  /** A closed interval of integers. */
  record Integers(IntegerLane lane, long min, long max, UnaryOperator<String> text)
      implements Condition {
    /** Takes an interval that is written as {@code between}. */
    public Integers(IntegerLane lane, long min, long max) {
      this(lane, min, max, name -> Calls.text("between", name, min, max));
    }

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
  }

  /** A closed interval of doubles. */
  record Doubles(DoubleLane lane, double min, double max, UnaryOperator<String> text)
      implements Condition {
    /** Takes an interval that is written as {@code between}. */
    public Doubles(DoubleLane lane, double min, double max) {
      this(lane, min, max, name -> Calls.text("between", name, min, max));
    }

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
  }

  /** A test that is not an interval. */
  record Other<L extends ValueLane>(
      L lane, LaneTest.Kind kind, UnaryOperator<String> text, Function<L, WordTest> test)
      implements Condition {
    @Override
    public WordTest open() {
      return test.apply(Lanes.open(lane));
    }

    @Override
    public Condition intersect(Condition other) {
      throw new AssertionError("Only intervals are merged");
    }
  }
}
