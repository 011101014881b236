package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Region;

/** Descends into the blocks that the summaries leave open. A subclass consumes what it finds. */
abstract class Walk {
  final Evaluator rows;
  final Batch batch;

  /** Set to stop the walk. */
  boolean done;

  Walk(Evaluator rows) {
    this.rows = rows;
    batch = rows.batch;
  }

  /** Takes a block whose children in {@code must} are full, and outside {@code may} empty. */
  abstract void take(long start, int shift, long may, long must);

  /** Takes the words of a batch, which have yet to pass any sieve. */
  abstract void take(long[] candidates);

  /** Picks the words of a window that it needs. */
  void pick(long start) {
    rows.pick(start, true);
  }

  final void run() {
    visit(0, rows.rootShift + Blocks.STEP, 1L);
  }

  /** Visits some children of a block, in order. */
  final void visit(long start, int shift, long children) {
    if (shift == Blocks.SPAN) {
      batch.start(children, start);
      while (!done && batch.nextWindow()) {
        pick(start);
        while (!done && batch.next()) {
          take(rows.candidates());
        }
      }
      return;
    }
    for (; children != 0 && !done; children &= children - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(children));
      long may = rows.enter(row, shift - Blocks.STEP);
      take(row, shift - Blocks.STEP, may, rows.must());
    }
  }

  /** Visits some children of a block in order, and copies those that have just one plane's rows. */
  final void visit(long start, int shift, long open, Copier copier) {
    int plane = rows.busiest(open, shift);
    long same = plane < 0 ? 0 : rows.sameAs(plane);
    while (open != 0) {
      long taken = Blocks.leading(open, same);
      if (taken != 0) {
        copier.copy(rows.block(plane, shift), taken, start, shift);
      } else {
        taken = Blocks.leading(open, ~same);
        visit(start, shift, taken);
      }
      open &= ~taken;
    }
  }

  /** Takes the members of some children of a plane's block. */
  interface Copier {
    void copy(Region block, long children, long start, int shift);
  }
}
