package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.WordOutput;

/** Writes rows to the caller's words. */
final class KeepIntoTerminal extends Terminal {
  private final long[] output;
  private final long length;

  KeepIntoTerminal(Frame frame, long[] output, long length) {
    super(frame);
    this.output = output;
    this.length = length;
  }

  @Override
  long decide(long start, int shift, long may, long must) {
    WordOutput.fill(output, length, start, shift, may, must);
    return may & ~must;
  }

  @Override
  void words(long start, long open, long[] words) {
    int first = WordOutput.index(start);
    for (int j = 0; open != 0; open &= open - 1) {
      output[first + Long.numberOfTrailingZeros(open)] = words[j++];
    }
  }
}
