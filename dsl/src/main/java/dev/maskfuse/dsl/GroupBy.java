package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The rows of a mask, in groups of equal keys. It is immutable, and reads no rows until {@link
 * #aggregate} is called.
 */
public final class GroupBy {
  private final Mask mask;
  private final List<Lane> keys;

  GroupBy(Mask mask, Lane[] keys) {
    this.mask = mask;
    this.keys = copy(keys, "keys");
  }

  private static <T> List<T> copy(T[] elements, String name) {
    return IntStream.range(0, Objects.requireNonNull(elements, name).length)
        .mapToObj(i -> Objects.requireNonNull(elements[i], () -> name + "[" + i + "]"))
        .toList();
  }

  /**
   * Returns each group's keys and aggregates, from one pass. Memory follows the groups and the
   * distinct values, and not the rows or the keys' ranges. The lanes and the filters are checked as
   * the mask's own operands are, and can give the length.
   *
   * @throws IllegalArgumentException if a key is a lane of doubles
   * @throws ArithmeticException if a sum of integers, or a computed value of a row that takes part,
   *     does not fit a long
   * @throws IllegalStateException past 500 million groups, or as many distinct values for one
   *     aggregate
   */
  public Totals aggregate(Aggregate... aggregates) {
    List<Aggregate> listed = copy(aggregates, "aggregates");
    Mask checked = Combiner.checking(mask, operands(listed));
    long length = checked.call().check(Terminal.AGGREGATE);
    Aggregator totals = Aggregator.over(length);
    keys.forEach(totals::groupBy);
    IdentityHashMap<Mask, Sieve> filters = new IdentityHashMap<>();
    for (Aggregate aggregate : listed) {
      aggregate.request.accept(totals);
      if (aggregate.filter != null) {
        totals.filter(
            filters.computeIfAbsent(aggregate.filter, filter -> filter.call().sieve(length)));
      }
    }
    return (Totals) mask.runOn(checked, Terminal.AGGREGATE, totals);
  }

  /** Returns a mask for each lane and filter. */
  private List<Mask> operands(List<Aggregate> aggregates) {
    List<Mask> operands = new ArrayList<>(keys.stream().map(Masks::isNotNull).toList());
    for (Aggregate aggregate : aggregates) {
      Optional.ofNullable(aggregate.lane).map(Masks::isNotNull).ifPresent(operands::add);
      Optional.ofNullable(aggregate.filter).ifPresent(operands::add);
    }
    return operands;
  }
}
