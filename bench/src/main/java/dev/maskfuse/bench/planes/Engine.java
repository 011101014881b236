package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Worker;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/** Plans and runs a filter from its description, all inside the timed call. */
interface Engine extends Pager {
  long count(Filter filter);

  default boolean any(Filter filter) {
    return page(filter, new long[1]) > 0;
  }

  /** Visits every row, and returns their sum. */
  long sumOfRows(Filter filter);

  /** Returns a new set of the rows, in any form that {@link Digests} knows. */
  Object keep(Filter filter);

  @Override
  default Worker<Terminal> askedAll(List<Filter> filters) {
    Filter[] all = filters.toArray(Filter[]::new);
    Worker<Terminal> pages = Pager.super.askedAll(filters);
    return terminal ->
        switch (terminal) {
          case COUNT -> fold(all, this::count);
          case ANY -> fold(all, filter -> any(filter) ? 1 : 0);
          case PAGE -> pages.run(terminal);
          case ALL_ROWS -> fold(all, this::sumOfRows);
          case KEEP -> {
            Object[] kept = new Object[all.length];
            Arrays.setAll(kept, i -> keep(all[i]));
            yield kept;
          }
        };
  }

  /** Folds the filters' answers, so that one wrong answer does not hide another. */
  static long fold(Filter[] filters, ToLongFunction<Filter> answer) {
    long digest = 0;
    for (Filter filter : filters) {
      digest = 31 * digest + answer.applyAsLong(filter);
    }
    return digest;
  }
}
