package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;

/** Counts rows, and is done once it has enough. */
final class CountTerminal extends Terminal {
  private final long enough;
  private long count;

  private CountTerminal(Frame frame, long enough) {
    super(frame);
    this.enough = enough;
    done = enough <= 0;
  }

  /** Returns the number of rows, or any number from {@code enough} up to it. */
  static long count(Frame frame, long enough) {
    CountTerminal terminal = new CountTerminal(frame, enough);
    terminal.run();
    return terminal.count;
  }

  @Override
  long decide(long start, int shift, long may, long must) {
    add(Blocks.rows(must, shift));
    return may & ~must;
  }

  @Override
  void words(long start, long open, long[] words) {
    add(WordLoops.count(words, Long.bitCount(open)));
  }

  private void add(long rows) {
    count += rows;
    done = count >= enough;
  }
}
