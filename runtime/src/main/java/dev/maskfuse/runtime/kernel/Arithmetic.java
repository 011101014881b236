package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.combine.IntersectionPlane;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.internal.values.Formula;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Operation;
import dev.maskfuse.runtime.internal.values.Values;
import java.util.Objects;

/**
 * Makes computed lanes, in constant time but for a copy of their lists of nulls. The result is null
 * where an input is. Each method throws {@link IllegalArgumentException} if two lanes differ in
 * length, or if the result takes over 1,000 operations.
 */
public enum Arithmetic {
  /** Adds. */
  PLUS(Operation.PLUS),
  /** Subtracts the right from the left. */
  MINUS(Operation.MINUS),
  /** Multiplies. */
  TIMES(Operation.TIMES);

  private final Operation operation;

  Arithmetic(Operation operation) {
    this.operation = operation;
  }

  /** Returns the exact results. */
  public LongLane of(IntegerLane left, IntegerLane right) {
    return (LongLane) both(left, right);
  }

  /** Returns the exact results. */
  public LongLane of(IntegerLane left, long right) {
    return (LongLane) both(left, constant(right, column(left, "left")));
  }

  /** Returns the exact results. */
  public LongLane of(long left, IntegerLane right) {
    return (LongLane) both(constant(left, column(right, "right")), right);
  }

  /** Returns the results as Java rounds them. */
  public DoubleLane of(DoubleLane left, ValueLane right) {
    return (DoubleLane) both(left, right);
  }

  /** Returns the results as Java rounds them. */
  public DoubleLane of(IntegerLane left, DoubleLane right) {
    return (DoubleLane) both(left, right);
  }

  /** Returns the results as Java rounds them. */
  public DoubleLane of(ValueLane left, double right) {
    return (DoubleLane) both(left, constant(right, column(left, "left")));
  }

  /** Returns the results as Java rounds them. */
  public DoubleLane of(double left, ValueLane right) {
    return (DoubleLane) both(constant(left, column(right, "right")), right);
  }

  private static Column column(ValueLane lane, String name) {
    return (Column) Objects.requireNonNull(lane, name);
  }

  private static ValueLane constant(long value, Column like) {
    return new LongColumn(Values.constant(value, like.values.length));
  }

  private static ValueLane constant(double value, Column like) {
    return new DoubleColumn(Values.constant(Keys.of(value), like.values.length));
  }

  private ValueLane both(ValueLane leftLane, ValueLane rightLane) {
    Column left = column(leftLane, "left");
    Column right = column(rightLane, "right");
    Checks.sameLength(left.length(), "left", right.length(), "right");
    Formula.Input first = new Formula.Input(left.values, left instanceof DoubleColumn);
    Formula.Input second = new Formula.Input(right.values, right instanceof DoubleColumn);
    Values results = Formula.of(operation, first, second);
    Operand valid =
        left.valid instanceof Plane some && right.valid instanceof Plane others
            ? IntersectionPlane.of(some, others)
            : left.valid instanceof Plane ? left.valid : right.valid;
    return first.doubles() || second.doubles()
        ? new DoubleColumn(results, valid)
        : new LongColumn(results, valid);
  }
}
