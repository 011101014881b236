package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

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
    long length = sets.length == 0 ? Checks.NO_LENGTH : length(sets[0]);
    for (Object set : sets) {
      if (set instanceof PlaneGroup group
          ? !allHave(length, group.planes)
          : length(set) != length) {
        refuse(set, length);
      }
    }
    if (sets.length == 0) {
      length = Checks.length(length, facets, "facets");
    } else if (!allHave(length, facets)) {
      Checks.sameLength(length, firstName(), facets, "facets");
    }
    for (int slot = 0; 2 * slot < ends.length; slot++) {
      Checks.range(lo(slot), "lo", hi(slot), "hi", Checks.lengthOrMax(length));
    }
    return length;
  }

  private static boolean allHave(long length, Plane[] planes) {
    for (Plane plane : planes) {
      if (plane.length() != length) {
        return false;
      }
    }
    return true;
  }

  /** Throws for a set of another length. Only then are names worth making. */
  private void refuse(Object set, long length) {
    String name = names().apply(set);
    if (set instanceof PlaneGroup group) {
      Checks.sameLength(length, firstName(), group.planes, name);
    }
    Checks.sameLength(length, firstName(), length(set), name);
  }

  private String firstName() {
    return names().apply(sets[0]) + (sets[0] instanceof PlaneGroup ? "[0]" : "");
  }

  private static long length(Object set) {
    if (set instanceof PlaneGroup group) {
      return group.planes[0].length();
    }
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

  /** Returns the name of each plane, lane and group, numbered in order of first appearance. */
  public Function<Object, String> names() {
    IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    for (Object set : sets) {
      if (!(set instanceof Validity)) {
        String kind =
            set instanceof Plane ? "plane" : set instanceof PlaneGroup ? "planes" : "lane";
        names.putIfAbsent(set, kind + (names.size() + 1));
      }
    }
    return set ->
        Objects.requireNonNull(names.get(set instanceof Validity validity ? validity.lane : set));
  }

  /** Returns the text of a leaf, given the {@link #names}. */
  public String describe(Expr leaf, Function<Object, String> names) {
    int slot = leaf.slot();
    if (leaf.op() == Op.RANGE) {
      return "range(%s, %s)".formatted(lo(slot), hi(slot));
    }
    if (leaf.op() == Op.PREDICATE) {
      return bind(leaf.test()).text().apply(names.apply(sets[leaf.test().lane()]));
    }
    Object set = sets[slot];
    if (set instanceof ValueLane || set instanceof Validity) {
      return names.apply(set) + "Valid";
    }
    return set instanceof PlaneGroup ? set.toString() : names.apply(set);
  }
}
