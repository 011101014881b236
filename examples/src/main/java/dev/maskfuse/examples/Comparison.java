package dev.maskfuse.examples;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;

/** Prints a table of answers, each checked against RoaringBitmap's, with rough times for both. */
final class Comparison {
  private static final String ROW = "%-46s %11s %12s %12s%n";

  private final PrintStream out;
  private final Duration budget;

  /** Each side of each row gets {@code budget} to warm up and be timed in. */
  Comparison(PrintStream out, Duration budget) {
    this.out = out;
    this.budget = budget;
    out.printf(ROW, "Query", "Answer", "Maskfuse", "Roaring");
  }

  <T> void row(String query, T expected, Supplier<T> kernel, Supplier<T> roaring) {
    out.printf(ROW, query, expected, time(query, expected, kernel), time(query, expected, roaring));
  }

  /** Returns the best mean of batches that double in size, and checks every answer. */
  private <T> String time(String query, T expected, Supplier<T> work) {
    long deadline = System.nanoTime() + budget.toNanos();
    double best = Double.MAX_VALUE;
    int calls = 1;
    do {
      long start = System.nanoTime();
      for (int call = 0; call < calls; call++) {
        T answer = work.get();
        if (!answer.equals(expected)) {
          throw new IllegalStateException("%s: got %s, not %s".formatted(query, answer, expected));
        }
      }
      long elapsed = System.nanoTime() - start;
      best = Math.min(best, (double) elapsed / calls);
      calls *= elapsed < 2_000_000 ? 2 : 1;
    } while (System.nanoTime() - deadline < 0);
    return String.format(Locale.ROOT, "%,.0f ns", best);
  }
}
