package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Blocks;

/** Passes on the rows in order, as words and as runs, with one {@code long} of state. */
final class OrderedWalk extends Walk {
  /**
   * Takes the rows from {@code row}, given by a word or by their end, and returns the next state.
   */
  interface Step {
    long next(long state, long row, long rows);
  }

  /** A last state that neither a page's size nor a pending run can reach. */
  static final long NEVER = Long.MIN_VALUE;

  private final Step word;
  private final Step run;
  private final long last;
  private long state;

  private OrderedWalk(Evaluator rows, long first, long last, Step word, Step run) {
    super(rows);
    this.word = word;
    this.run = run;
    this.last = last;
    state = first;
  }

  /**
   * Passes on words, and full children as runs, until the state is {@code last}. Returns that
   * state.
   */
  static long runs(Evaluator rows, long first, long last, Step word, Step run) {
    return new OrderedWalk(rows, first, last, word, run).result();
  }

  private long result() {
    run();
    return state;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    while (may != 0 && !done) {
      long taken = Blocks.leading(may, ~must);
      if (taken == 0) {
        taken = Blocks.firstRun(may & must);
        long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(may));
        advance(run.next(state, row, row + Blocks.rows(taken, shift)));
      } else {
        visit(start, shift, taken);
      }
      may &= ~taken;
    }
  }

  @Override
  void pick(long start) {
    rows.pick(start, false);
  }

  @Override
  void take(long[] candidates) {
    long[] words = rows.sift(candidates);
    long[] bounds = batch.bounds();
    for (int i = 0; i < batch.size() && !done; i++) {
      if ((words[i] & bounds[i]) != 0) {
        advance(word.next(state, batch.row(i), words[i] & bounds[i]));
      }
    }
  }

  private void advance(long next) {
    state = next;
    done = state == last;
  }
}
