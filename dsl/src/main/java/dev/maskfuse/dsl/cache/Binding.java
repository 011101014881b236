package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Canonical;
import dev.maskfuse.compiler.plan.Optimiser;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.compiler.plan.Split;
import dev.maskfuse.dsl.term.Arguments;
import dev.maskfuse.dsl.term.Key;
import dev.maskfuse.dsl.term.Names;
import dev.maskfuse.dsl.term.Spelling;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shape of one spelling, and the slot among the mask's arguments of each of its leaves. */
public final class Binding extends Cache.Keyed {
  final Shape shape;

  /** The slots of the ranges that bound the walk. */
  final int[] bounds;

  /** Whether the answer depends on a length that no operand gives. */
  final boolean unbounded;

  private boolean asked;

  /** A group's slot is the complement of its index. */
  private final int[] planes;

  private final List<Grouping.Group> groups = new ArrayList<>();
  private final int[] ranges;

  /** The terms that read lanes, if there are any. */
  final @Nullable SievePlan sifted;

  /**
   * The plan with its groups, and the same as steps for a sieve, which each thread that finds them
   * missing makes.
   */
  private final Plan grouped;

  private volatile @Nullable SievePlan whole;

  private Binding(Key key, Expr source) {
    super(key, source.postOrder().size());
    Plan plan = Optimiser.plan(source);
    grouped = key.size() > Call.MIN_GROUP ? Grouping.of(plan, groups) : plan;
    Split split = Split.of(grouped);
    Canonical form = new Canonical(split.walked());
    shape = Shape.of(form);
    bounds = slots(plan.bounds());
    unbounded = !source.contains(Op.PLANE) && plan.isUnbounded();
    planes = slots(form.originals(Op.PLANE));
    ranges = slots(form.originals(Op.RANGE));
    sifted = split.sifted().map(SievePlan::new).orElse(null);
  }

  /** Returns the binding of a spelling, which is planned unless it is in the cache. */
  static Binding of(Key key) {
    Cache.Entry known = Cache.get(key);
    return (Binding)
        (known != null ? known : Cache.put(new Binding(key, Spelling.expression(key))));
  }

  /**
   * Notes a call, and returns whether there has been one before. A filter that is asked once
   * neither counts towards a kernel, nor keeps its place in the cache.
   */
  boolean ask() {
    if (!asked) {
      asked = true;
      return false;
    }
    touch();
    shape.touch();
    return true;
  }

  /** Returns all of the plan, for a sieve that no walk serves. */
  SievePlan whole() {
    SievePlan known = whole;
    if (known == null) {
      known = new SievePlan(grouped.bounded());
      whole = known;
    }
    return known;
  }

  private static int[] slots(List<Expr> leaves) {
    int[] slots = new int[leaves.size()];
    for (int i = 0; i < slots.length; i++) {
      slots[i] = leaves.get(i).slot();
    }
    return slots;
  }

  Operand[] inputs(Arguments arguments, long length) {
    Operand[] inputs = new Operand[planes.length];
    for (int i = 0; i != inputs.length; i++) {
      inputs[i] = open(planes[i], arguments, length);
    }
    return inputs;
  }

  Operand open(int slot, Arguments arguments, long length) {
    return slot >= 0 ? arguments.open(slot) : groups.get(~slot).open(arguments, length);
  }

  /** Returns the ends of the ranges, and then the bounds. */
  long[] ends(Arguments arguments, long lo, long hi) {
    long[] ends = new long[2 * ranges.length + 2];
    for (int i = 0; i < ranges.length; i++) {
      ends[2 * i] = arguments.range(ranges[i]).lo();
      ends[2 * i + 1] = arguments.range(ranges[i]).hi();
    }
    for (int slot : bounds) {
      lo = Math.max(lo, arguments.range(slot).lo());
      hi = Math.min(hi, arguments.range(slot).hi());
    }
    ends[ends.length - 2] = lo;
    ends[ends.length - 1] = Math.max(lo, hi);
    return ends;
  }

  /** Returns a paragraph on each terminal that has a kernel, or has failed to get one. */
  Stream<String> explain(Names names) {
    return shape
        .tiers()
        .flatMap(
            tier ->
                tier
                    .explain(i -> planes[i] < 0 ? "group" + -planes[i] : names.variable(planes[i]))
                    .stream());
  }
}
