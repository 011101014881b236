package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.LaneTest;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.List;

/** The operands of one call. Each distinct one gets the next slot of its kind. */
public final class Bindings {
  private record Span(long lo, long hi) {}

  private record Validity(BoolLane lane) {}

  /**
   * What the slots of PLANE leaves hold: a plane, a lane's values, or a lane's validity. A lane of
   * numbers stands for its validity.
   */
  private final Slots<Object> planes = new Slots<>(true);

  private final Slots<Span> ranges = new Slots<>(false);

  private final Slots<Condition> conditions = new Slots<>(true);

  /** Starts with no operands. */
  public Bindings() {}

  /** Returns the slot of a plane. */
  public int plane(Plane plane) {
    return planes.of(plane);
  }

  /** Returns the slot of a lane's values. The next one holds its validity. */
  public int lane(BoolLane lane) {
    int slot = planes.of(lane);
    if (slot == planes.size() - 1) {
      planes.append(new Validity(lane));
    }
    return slot;
  }

  /** Returns the slot of a lane's validity. */
  public int validity(ValueLane lane) {
    return planes.of(lane);
  }

  /** Returns a condition with its lane and its arguments as slots. */
  public LaneTest test(Condition condition) {
    return new LaneTest(
        validity(condition.lane()), condition.kind(), List.of(conditions.of(condition)));
  }

  WordTest bind(LaneTest test) {
    Condition merged = conditions.get(test.arguments().get(0));
    for (int slot : test.arguments().subList(1, test.arguments().size())) {
      merged = merged.intersect(conditions.get(slot));
    }
    return merged;
  }

  /** Returns the slot of a range. */
  public int range(long lo, long hi) {
    return ranges.of(new Span(lo, hi));
  }

  /** Returns a name for a leaf. */
  public String describe(Expr leaf) {
    int slot = leaf.slot();
    if (leaf.op() == Op.RANGE) {
      return "range(%s, %s)".formatted(lo(slot), hi(slot));
    }
    if (leaf.op() == Op.PREDICATE) {
      return "lane" + (leaf.test().lane() + 1) + " " + bind(leaf.test());
    }
    if (planes.get(slot) instanceof ValueLane) {
      return "lane" + (slot + 1) + "Valid";
    }
    if (planes.get(slot) instanceof Validity) {
      return "lane" + slot + "Valid";
    }
    return (planes.get(slot) instanceof Plane ? "plane" : "lane") + (slot + 1);
  }

  int planeCount() {
    return planes.size();
  }

  boolean hasLength() {
    return planes.size() > 0;
  }

  /** Checks every operand, and returns the length, or the greatest if no operand gives one. */
  long check() {
    long length = hasLength() ? length(0) : Plane.MAX_LENGTH;
    for (int slot = 1; slot < planes.size(); slot++) {
      Checks.sameLength(length, "the first", length(slot), "another");
    }
    for (int slot = 0; slot < ranges.size(); slot++) {
      Checks.range(lo(slot), "lo", hi(slot), "hi", length);
    }
    return length;
  }

  private long length(int slot) {
    Object source = planes.get(slot);
    if (source instanceof Plane plane) {
      return plane.length();
    }
    if (source instanceof ValueLane lane) {
      return lane.length();
    }
    return (source instanceof Validity validity ? validity.lane : (BoolLane) source).length();
  }

  Operand open(int slot) {
    Object source = planes.get(slot);
    if (source instanceof Plane plane) {
      return Operand.of(plane, "plane");
    }
    if (source instanceof ValueLane lane) {
      return Operand.validity(lane, "lane");
    }
    return source instanceof Validity validity
        ? Operand.validity(validity.lane, "lane")
        : Operand.of((BoolLane) source, "lane");
  }

  long lo(int slot) {
    return ranges.get(slot).lo;
  }

  long hi(int slot) {
    return ranges.get(slot).hi;
  }
}
