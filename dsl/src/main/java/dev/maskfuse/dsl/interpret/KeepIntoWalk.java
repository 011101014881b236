package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Writes rows to the caller's words. */
final class KeepIntoWalk extends Walk {
  private final long[] output;
  private final long length;

  KeepIntoWalk(Evaluator rows, long[] output, long length) {
    super(rows);
    this.output = output;
    this.length = length;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    long open = may & ~must;
    WordOutput.fill(output, length, start, shift, may, must);
    if (shift != Blocks.TILE) {
      visit(start, shift, open);
    } else if (open != 0) {
      for (long[] words = rows.words(start, rows.pick(open)); open != 0; open &= open - 1) {
        int i = Long.numberOfTrailingZeros(open);
        output[WordOutput.index(start) + i] = words[i];
      }
    }
  }
}
