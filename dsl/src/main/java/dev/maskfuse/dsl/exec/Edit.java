package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.EditOutput;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;

/** Keeps rows as changes to the one summed plane, which differ only where planes meet. */
final class Edit {
  private final Frame frame;
  private final int base;
  private final EditOutput output;

  private Edit(Frame frame, Operand operand) {
    this.frame = frame;
    base = frame.plan.summed[0];
    output = EditOutput.of(operand, frame.hi);
  }

  static Plane keep(Frame frame) {
    Operand operand = frame.plan.inputs.open(frame.plan.summed[0], frame.arguments, frame.hi);
    Edit edit = new Edit(frame, operand);
    edit.block(0, frame.rootShift);
    return edit.output.build();
  }

  private void block(long start, int shift) {
    long meet = frame.meet(start, shift);
    if (meet == 0) {
      return;
    }
    Block old = frame.block(base, shift);
    for (long open = decide(meet, start, shift, old.may(), old.must());
        open != 0;
        open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      long row = Blocks.childStart(start, shift, i);
      if (shift == Blocks.SPAN) {
        frame.enterTile(row);
        tile(row, old, frame.tile(base));
      } else {
        frame.enterBlock(shift, i);
        block(row, shift - Blocks.STEP);
      }
    }
  }

  /** Sets those of some children that the summaries decide, and returns the others. */
  private long decide(long meet, long start, int shift, long oldMay, long oldMust) {
    long open = meet & Ranges.may(0, frame.hi, start, shift);
    long may = frame.may(start, shift);
    long full = Ranges.inside(open & frame.must(), 0, frame.hi, start, shift);
    output.setChildren(start, shift, full & ~oldMust, open & ~may & oldMay);
    return open & may & ~full;
  }

  private void tile(long start, Block span, long tile) {
    long meet = frame.meet(start, Blocks.TILE);
    if (meet == 0) {
      return;
    }
    if (Tiles.isWhole(meet, Ranges.must(0, frame.hi, start, Blocks.TILE))) {
      output.setWords(start, frame.words(start, -1L), 64);
      return;
    }
    long open = decide(meet, start, Blocks.TILE, span.tileMay(tile), span.tileMust(tile));
    if (open == 0) {
      return;
    }
    long[] words = frame.words(start, open);
    for (int j = 0; open != 0; open &= open - 1, j++) {
      int i = Long.numberOfTrailingZeros(open);
      if (words[j] != span.word(tile, i)) {
        output.setWord(start + 64L * i, words[j]);
      }
    }
  }
}
