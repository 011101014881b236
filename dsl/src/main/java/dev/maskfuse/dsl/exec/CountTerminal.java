package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;

/** Counts rows. */
class CountTerminal extends Terminal {
  long count;

  @Override
  void children(long start, int shift, long may, long must) {
    count += Blocks.rows(must, shift);
  }

  @Override
  void words(long start, long open, long[] words) {
    int members = 0;
    for (int j = 0, size = Long.bitCount(open); j < size; j++) {
      members += Long.bitCount(words[j]);
    }
    count += members;
  }
}
