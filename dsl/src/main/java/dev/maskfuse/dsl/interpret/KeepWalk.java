package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.RowsOutput;

/** Writes rows to an output. Where they are just one plane's, it passes on that plane's block. */
final class KeepWalk extends Walk {
  private final RowsOutput output;

  KeepWalk(Evaluator rows, RowsOutput output) {
    super(rows);
    this.output = output;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    long open = may & ~must;
    if (shift == Blocks.TILE && rows.pick(open) == -1L) {
      output.addWords(start, rows.words(start, -1L), 64);
      return;
    }
    output.addChildren(start, shift, must);
    if (shift == Blocks.TILE && open != 0) {
      for (long[] words = rows.words(start, open); open != 0; open &= open - 1) {
        int i = Long.numberOfTrailingZeros(open);
        output.addWord(start + 64L * i, words[i]);
      }
    }
    int plane = rows.busiest(open, shift);
    for (long same = plane < 0 ? 0 : rows.sameAs(plane); open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      if (Blocks.has(same, i)) {
        output.addChild(rows.block(plane, shift), Blocks.childStart(start, shift, i), shift);
      } else {
        visit(start, shift, 1L << i);
      }
    }
  }
}
