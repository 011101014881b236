package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.WordOutput;

/** Writes rows to the caller's words. */
final class KeepIntoTerminal extends Terminal {
  private final long[] output;
  private final long length;

  KeepIntoTerminal(long[] output, long length) {
    this.output = output;
    this.length = length;
  }

  @Override
  void children(long start, int shift, long may, long must) {
    WordOutput.fill(output, length, start, shift, may, must);
  }

  @Override
  void words(long start, long open, long[] words) {
    int first = WordOutput.index(start);
    for (int j = 0; open != 0; open &= open - 1) {
      output[first + Long.numberOfTrailingZeros(open)] = words[j++];
    }
  }
}
