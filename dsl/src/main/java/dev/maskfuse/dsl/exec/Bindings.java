package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.runtime.BoolLane;
import java.util.List;

/** Collects the operands of a mask. Each distinct one gets the next slot of its kind. */
public final class Bindings {
  /** The rows {@code [lo, hi)}, not yet checked. */
  public record Range(long lo, long hi) {}

  private final Slots<Object> sets = new Slots<>(true);
  private final Slots<Range> ranges = new Slots<>(false);
  private final Slots<Condition> conditions = new Slots<>(true);

  /** Starts with no operands. */
  public Bindings() {}

  /** Returns the slot of a plane, of a group of planes, or of a lane of numbers' validity. */
  public int set(Object source) {
    return sets.of(source);
  }

  /** Returns the slot of a lane's values. The next one holds its validity. */
  public int lane(BoolLane lane) {
    int slot = sets.of(lane);
    if (slot == sets.size() - 1) {
      sets.append(new Arguments.Validity(lane));
    }
    return slot;
  }

  /** Returns a condition with its lane and its arguments as slots. */
  public LaneTest test(Condition condition) {
    return new LaneTest(set(condition.lane()), condition.kind(), List.of(conditions.of(condition)));
  }

  /** Returns the slot of a range. */
  public int range(Range range) {
    return ranges.of(range);
  }

  /** Returns the operands by slot. */
  public Arguments arguments() {
    long[] ends = new long[2 * ranges.size()];
    for (int slot = 0; slot < ranges.size(); slot++) {
      ends[2 * slot] = ranges.get(slot).lo;
      ends[2 * slot + 1] = ranges.get(slot).hi;
    }
    return new Arguments(sets.values().toArray(), ends, conditions.values());
  }
}
