package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.values.Formula;
import dev.maskfuse.runtime.internal.values.Overflows;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The keys of a chunk's rows in several lanes. Each lane, and each part that computed ones share,
 * is read once.
 */
final class Readings {

  private final IdentityHashMap<Values, long[]> arrays = new IdentityHashMap<>();
  private final List<BiConsumer<Picks, Workspace>> steps = new ArrayList<>();

  /** Returns the array that will hold some values' keys. Nothing else may write to it. */
  long[] of(Values values) {
    long[] known = arrays.get(values);
    if (known != null) {
      return known;
    }
    long[] keys = new long[Picks.CAPACITY];
    Formula formula = values.formula().orElse(null);
    if (formula != null) {
      long[] left = of(formula.left.values());
      long[] right = of(formula.right.values());
      steps.add((picks, space) -> formula.combine(left, right, keys, picks.size, space.overflows));
    } else if (values.least == values.greatest) {
      Arrays.fill(keys, values.least);
    } else {
      steps.add((picks, space) -> picks.peek(values, keys, space));
    }
    arrays.put(values, keys);
    return keys;
  }

  /** Reads a chunk, and leaves any {@link Overflows} to the caller. */
  void read(Picks picks, Workspace space) {
    for (BiConsumer<Picks, Workspace> step : steps) {
      step.accept(picks, space);
    }
  }
}
