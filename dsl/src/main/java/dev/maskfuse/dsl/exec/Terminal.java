package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;

/** Descends into the blocks that the summaries leave open. A subclass consumes what it finds. */
abstract class Terminal {
  final Frame frame;

  /** Set to stop the walk. */
  boolean done;

  Terminal(Frame frame) {
    this.frame = frame;
  }

  /**
   * Takes a block's summary, in which children in {@code must} are full and those outside {@code
   * may} empty, and returns the children to open.
   */
  abstract long decide(long start, int shift, long may, long must);

  /** Takes the open words of a tile: {@code words[j]} is for the j-th bit of {@code open}. */
  abstract void words(long start, long open, long[] words);

  final void run() {
    if (!done) {
      visit(0, frame.rootShift);
    }
  }

  private void visit(long start, int shift) {
    long may = frame.may(start, shift) & Ranges.may(frame.lo, frame.hi, start, shift);
    long inside = Ranges.must(frame.lo, frame.hi, start, shift);
    long must = frame.must() & inside;
    if (shift == Blocks.TILE) {
      long open = Tiles.isWhole(may & ~must, inside) ? -1L : decide(start, shift, may, must);
      if (open != 0 && !done) {
        words(start, open, frame.words(start, open));
      }
    } else {
      open(start, shift, decide(start, shift, may, must));
    }
  }

  /** Visits some children of a block in order. */
  void open(long start, int shift, long children) {
    for (; children != 0 && !done; children &= children - 1) {
      descend(start, shift, Long.numberOfTrailingZeros(children));
    }
  }

  final void descend(long start, int shift, int i) {
    long row = Blocks.childStart(start, shift, i);
    if (shift == Blocks.SPAN) {
      frame.enterTile(row);
    } else {
      frame.enterBlock(shift, i);
    }
    visit(row, shift - Blocks.STEP);
  }
}
