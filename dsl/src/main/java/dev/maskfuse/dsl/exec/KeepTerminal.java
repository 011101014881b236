package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.PlaneOutput;

/** Writes rows to a new plane. */
final class KeepTerminal extends Terminal {
  private final PlaneOutput output;

  KeepTerminal(PlaneOutput output) {
    this.output = output;
  }

  @Override
  void children(long start, int shift, long may, long must) {
    output.addChildren(start, shift, must);
  }

  @Override
  void words(long start, long open, long[] words) {
    if (open == -1L) {
      output.addWords(start, words, 64);
      return;
    }
    for (int j = 0; open != 0; open &= open - 1) {
      output.addWord(start + 64L * Long.numberOfTrailingZeros(open), words[j++]);
    }
  }
}
