package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Blocks;

/** Counts rows, and is done once it has enough. */
final class CountWalk extends Walk {
  private final long enough;
  private long count;

  private CountWalk(Evaluator rows, long enough) {
    super(rows);
    this.enough = enough;
    done = enough <= 0;
  }

  /** Returns the number of rows, or any number from {@code enough} up to it. */
  static long count(Evaluator rows, long enough) {
    CountWalk walk = new CountWalk(rows, enough);
    walk.run();
    return walk.count;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    long open = may & ~must;
    add(Blocks.rows(must, shift));
    if (open == 0 || done) {
      return;
    }
    for (int plane; (plane = rows.busiest(open, shift)) >= 0; ) {
      long same = open & rows.sameAs(plane);
      if (same == 0) {
        break;
      }
      add(rows.block(plane, shift).storedCount(same, shift));
      open &= ~same;
    }
    visit(start, shift, open);
  }

  @Override
  void take(long[] candidates) {
    add(rows.sieve == null ? batch.count(candidates) : rows.sieve.count(batch, candidates));
  }

  private void add(long found) {
    count += found;
    done = count >= enough;
  }
}
