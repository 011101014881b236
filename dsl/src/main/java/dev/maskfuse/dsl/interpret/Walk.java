package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Blocks;

/** Descends into the blocks that the summaries leave open. A subclass consumes what it finds. */
abstract class Walk {
  final Evaluator rows;

  /** Set to stop the walk. */
  boolean done;

  Walk(Evaluator rows) {
    this.rows = rows;
  }

  /**
   * Takes a block or a tile whose children in {@code must} are full, and outside {@code may} empty.
   */
  abstract void take(long start, int shift, long may, long must);

  final void run() {
    visit(0, rows.rootShift + Blocks.STEP, 1L);
  }

  /** Visits some children of a block, in order. */
  final void visit(long start, int shift, long children) {
    for (; children != 0 && !done; children &= children - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(children));
      long may = rows.enter(row, shift - Blocks.STEP);
      take(row, shift - Blocks.STEP, may, rows.must());
    }
  }
}
