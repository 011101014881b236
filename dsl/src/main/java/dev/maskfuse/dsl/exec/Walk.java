package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;
import org.jspecify.annotations.Nullable;
import dev.maskfuse.runtime.kernel.Ranges;
/** Descends into the blocks that the summaries leave open, and feeds a terminal. */
final class Walk {
  private final Frame frame;
  private final Summaries summaries;
  private final long lo;
  private final long hi;
  private final Terminal terminal;

  /** Made on first use: on sparse data many calls never reach a word. */
  private @Nullable Tiles tiles;

  private @Nullable StoredCounts storedCounts;

  Walk(Frame frame, long lo, long hi, Terminal terminal) {
    this.frame = frame;
    this.lo = lo;
    this.hi = hi;
    this.terminal = terminal;
    summaries = new Summaries(frame);
  }

  void run() {
    visit(0, frame.rootShift);
  }

  private void visit(long start, int shift) {
    summaries.evaluate(start, shift);
    long inside = Ranges.must(lo, hi, start, shift);
    long may = summaries.may(frame.program.result) & Ranges.may(lo, hi, start, shift);
    long must = summaries.must(frame.program.result) & inside;
    long open = may & ~must;
    if (shift == Blocks.TILE && open != 0) {
      tiles = tiles == null ? new Tiles(frame) : tiles;
      open = Tiles.pick(open, inside);
      terminal.children(start, shift, may | open, must & ~open);
      if (!terminal.done) {
        tiles.evaluate(start, open, lo, hi, terminal);
      }
      return;
    }
    terminal.children(start, shift, may, must);
    if ((open & inside) != 0 && terminal instanceof CountTerminal count) {
      storedCounts = storedCounts == null ? new StoredCounts(frame, summaries) : storedCounts;
      open &= ~storedCounts.add(shift, open & inside, count);
    }
    for (; open != 0 && !terminal.done; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      frame.descend(shift, i);
      visit(Blocks.childStart(start, shift, i), shift - Blocks.STEP);
    }
  }
}
