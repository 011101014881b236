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

/** The operands of a mask, by slot. They are immutable, and opened afresh for each call. */
public final class Arguments {
  /** The conditions of a mask without predicates. */
  public static final List<Condition> NO_CONDITIONS = List.of();

  record Validity(BoolLane lane) {}

  /**
   * What the slots of PLANE leaves hold: a plane, a group of planes, a boolean lane's values, or
   * its validity. A lane of numbers stands for its validity.
   */
  private final Object[] sets;

  /** Two for each range. */
  private final long[] ends;

  private final List<Condition> conditions;

  /** Takes ownership of its arguments. */
  public Arguments(Object[] sets, long[] ends, List<Condition> conditions) {
    this.sets = sets;
    this.ends = ends;
    this.conditions = conditions;
  }

  /** Checks every operand and facet, and returns their length or {@link Checks#NO_LENGTH}. */
  long check(Plane[] facets) {
    long length = Checks.NO_LENGTH;
    for (Object set : sets) {
      if (set instanceof PlaneGroup group) {
        length = Checks.length(length, group.planes, "planes");
      } else if (length == Checks.NO_LENGTH) {
        length = length(set);
      } else {
        Checks.sameLength(length, "the first", length(set), "another");
      }
    }
    length = Checks.length(length, facets, "facets");
    for (int slot = 0; 2 * slot < ends.length; slot++) {
      Checks.range(lo(slot), "lo", hi(slot), "hi", Checks.lengthOrMax(length));
    }
    return length;
  }

  private static long length(Object set) {
    if (set instanceof Plane plane) {
      return plane.length();
    }
    if (set instanceof ValueLane lane) {
      return lane.length();
    }
    return (set instanceof Validity validity ? validity.lane : (BoolLane) set).length();
  }

  Operand open(int slot) {
    Object set = sets[slot];
    if (set instanceof Plane plane) {
      return Operand.of(plane, "plane");
    }
    if (set instanceof ValueLane lane) {
      return Operand.validity(lane, "lane");
    }
    if (set instanceof PlaneGroup group) {
      return group.open();
    }
    return set instanceof Validity validity
        ? Operand.validity(validity.lane, "lane")
        : Operand.of((BoolLane) set, "lane");
  }

  long lo(int slot) {
    return ends[2 * slot];
  }

  long hi(int slot) {
    return ends[2 * slot + 1];
  }

  Condition bind(LaneTest test) {
    Condition merged = conditions.get(test.arguments().get(0));
    for (int slot : test.arguments().subList(1, test.arguments().size())) {
      merged = merged.intersect(conditions.get(slot));
    }
    return merged;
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
    Object set = sets[slot];
    if (set instanceof ValueLane || set instanceof Validity) {
      return "lane" + (set instanceof Validity ? slot : slot + 1) + "Valid";
    }
    return set instanceof PlaneGroup
        ? set.toString()
        : (set instanceof Plane ? "plane" : "lane") + (slot + 1);
  }
}
