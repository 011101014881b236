package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operands of one call. Each distinct plane and range gets the next slot of its kind. */
public final class Bindings {
  /** Up to this many slots, a scan is quicker than a hash table. */
  private static final int SCAN_LIMIT = 16;

  private record Span(long lo, long hi) {}

  private final List<Plane> planes = new ArrayList<>();
  private final List<Span> ranges = new ArrayList<>();
  private @Nullable IdentityHashMap<Plane, Integer> laterPlanes;
  private @Nullable Map<Span, Integer> laterRanges;

  /** Starts with no operands. */
  public Bindings() {}

  /** Returns the slot of a plane. */
  @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as the query.
  public int plane(Plane plane) {
    for (int slot = 0; slot < Math.min(planes.size(), SCAN_LIMIT); slot++) {
      if (planes.get(slot) == plane) {
        return slot;
      }
    }
    if (planes.size() < SCAN_LIMIT) {
      return append(planes, plane);
    }
    laterPlanes = laterPlanes == null ? new IdentityHashMap<>() : laterPlanes;
    return laterPlanes.computeIfAbsent(plane, key -> append(planes, key));
  }

  /** Returns the slot of a range. */
  public int range(long lo, long hi) {
    Span range = new Span(lo, hi);
    if (ranges.size() < SCAN_LIMIT) {
      int slot = ranges.indexOf(range);
      return slot >= 0 ? slot : append(ranges, range);
    }
    if (laterRanges == null) {
      laterRanges = new HashMap<>();
      for (Span earlier : ranges) {
        laterRanges.put(earlier, laterRanges.size());
      }
    }
    return laterRanges.computeIfAbsent(range, key -> append(ranges, key));
  }

  private static <T> int append(List<T> slots, T value) {
    slots.add(value);
    return slots.size() - 1;
  }

  /** Returns a name for a leaf. */
  public String describe(Expr leaf) {
    return leaf.op() == Op.RANGE
        ? "range(%s, %s)".formatted(lo(leaf.slot()), hi(leaf.slot()))
        : "plane" + (leaf.slot() + 1);
  }

  int planeCount() {
    return planes.size();
  }

  boolean hasLength() {
    return !planes.isEmpty();
  }

  /** Checks every operand, and returns the length, or the greatest if no operand gives one. */
  long check() {
    long length = hasLength() ? planes.get(0).length() : Plane.MAX_LENGTH;
    for (int slot = 1; slot < planes.size(); slot++) {
      Checks.sameLength(length, "the first", planes.get(slot).length(), "another");
    }
    for (Span range : ranges) {
      Checks.range(range.lo, "lo", range.hi, "hi", length);
    }
    return length;
  }

  Operand open(int slot) {
    return Operand.of(planes.get(slot), "plane");
  }

  long lo(int slot) {
    return ranges.get(slot).lo;
  }

  long hi(int slot) {
    return ranges.get(slot).hi;
  }
}
