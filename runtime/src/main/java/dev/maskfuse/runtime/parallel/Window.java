package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The rows {@code [lo, hi)}, and the ways to cut them at the edges of spans. */
record Window(long lo, long hi) {
  private static final int SHIFT = Blocks.GROUP;

  /** Returns how many spans the rows touch. An empty window counts as one. */
  int spans() {
    return lo == hi ? 1 : (int) (((hi - 1) >> SHIFT) - (lo >> SHIFT) + 1);
  }

  /** Returns where the rows of the {@code span}th span start, or {@code hi} after the last. */
  long edge(int span) {
    return span == 0 ? lo : Math.min(hi, ((lo >> SHIFT) + span) << SHIFT);
  }

  /** Returns the edges of at most {@code most} extents of nearly one size. */
  long[] evenCuts(long most) {
    int pieces = (int) Math.min(most, spans());
    return IntStream.rangeClosed(0, pieces).mapToLong(i -> edge(i * spans() / pieces)).toArray();
  }

  /**
   * Returns the even cuts with the first extent cut again into 1, 1, 2, 4... spans, so that a
   * search that ends early does not wait for a large piece that another thread has begun.
   */
  long[] growingCuts(long most) {
    long[] even = evenCuts(most);
    if (even.length == 2) {
      return even;
    }
    LongStream early =
        IntStream.iterate(1, span -> edge(span) < even[1], span -> 2 * span).mapToLong(this::edge);
    return LongStream.concat(early, LongStream.of(even)).sorted().toArray();
  }
}
