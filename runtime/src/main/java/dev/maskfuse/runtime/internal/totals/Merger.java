package dev.maskfuse.runtime.internal.totals;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Moves the measures of some parts to the groups of their union. */
record Merger(Tuples.Union union) {
  /** Takes one measure of each part, all of one kind. */
  Measure merge(List<Measure> parts) {
    Measure first = parts.get(0);
    if (first instanceof Measure.Distinct) {
      List<Tuples> pairs =
          IntStream.range(0, parts.size())
              .mapToObj(i -> ((Measure.Distinct) parts.get(i)).regrouped(union.targets().get(i)))
              .toList();
      return new Measure.Distinct(Tuples.union(pairs).tuples());
    }
    Tally counts = new Tally(Statistic.COUNT, Type.INTEGER);
    if (first instanceof Measure.Count) {
      return new Measure.Count(fill(counts, i -> ((Measure.Count) parts.get(i)).counts()));
    }
    return new Measure.Numeric(
        first.statistic(),
        first.type(),
        fill(counts, i -> ((Measure.Numeric) parts.get(i)).counts()),
        fill(
            new Tally(first.statistic(), first.type()),
            i -> ((Measure.Numeric) parts.get(i)).totals()));
  }

  private Tally fill(Tally tally, IntFunction<Tally> parts) {
    tally.grow(union.tuples().size());
    for (int i = 0; i < union.targets().size(); i++) {
      tally.absorb(parts.apply(i), union.targets().get(i));
    }
    return tally;
  }
}
