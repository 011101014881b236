package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Worker;
import java.util.List;

/** Finds a filter's first rows without finding the rest. */
interface Pager {
  /** The terminals that can stop early. */
  List<Terminal> TERMINALS = List.of(Terminal.ANY, Terminal.PAGE);

  /** Writes the first rows until the page is full, and returns how many there are. */
  int page(Filter filter, long[] page);

  /** Returns a worker that puts all the filters to this pager. */
  default Worker<Terminal> askedAll(List<Filter> filters) {
    Filter[] all = filters.toArray(Filter[]::new);
    long[] one = new long[1];
    long[] page = new long[Terminal.PAGE_SIZE];
    return terminal ->
        terminal == Terminal.ANY
            ? Engine.fold(all, filter -> page(filter, one))
            : Engine.fold(all, filter -> sum(page, page(filter, page)));
  }

  private static long sum(long[] rows, int size) {
    long sum = size;
    for (int i = 0; i < size; i++) {
      sum += rows[i];
    }
    return sum;
  }
}
