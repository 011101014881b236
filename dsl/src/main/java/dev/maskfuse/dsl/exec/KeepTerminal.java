package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.RowsOutput;

/** Writes rows to an output. Where they are just one plane's, it passes on that plane's block. */
final class KeepTerminal extends Terminal {
  private final RowsOutput output;
  private final boolean copies;

  KeepTerminal(Frame frame, RowsOutput output) {
    super(frame);
    this.output = output;
    copies = frame.summedCount >= 0 && !frame.plan.complemented;
  }

  @Override
  long decide(long start, int shift, long may, long must) {
    output.addChildren(start, shift, must);
    return may & ~must;
  }

  @Override
  void open(long start, int shift, long children) {
    long alone =
        copies
            ? Ranges.inside(children & ~frame.meet(start, shift), frame.lo, frame.hi, start, shift)
            : 0;
    for (; children != 0; children &= children - 1) {
      int i = Long.numberOfTrailingZeros(children);
      if (Blocks.has(alone, i)) {
        for (int input : frame.plan.summed) {
          output.addChild(frame.block(input, shift), Blocks.childStart(start, shift, i), shift);
        }
      } else {
        descend(start, shift, i);
      }
    }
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
