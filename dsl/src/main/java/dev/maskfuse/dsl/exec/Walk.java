package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import org.jspecify.annotations.Nullable;

/** Descends into the blocks that the summaries leave open, and feeds a terminal. */
final class Walk {
  private final Frame frame;
  private final Program program;
  private final Program words;
  private final Summaries summaries;
  private final long lo;
  private final long hi;
  private final Terminal terminal;

  /** Made on first use: on sparse data many calls never reach a word. */
  private @Nullable Tiles tiles;

  Walk(Frame frame, Program program, Program words, long lo, long hi, Terminal terminal) {
    this.frame = frame;
    this.program = program;
    this.words = words;
    this.lo = lo;
    this.hi = hi;
    this.terminal = terminal;
    summaries = new Summaries(frame, program);
  }

  void run() {
    visit(0, frame.rootShift);
  }

  private void visit(long start, int shift) {
    long wanted = terminal.wanted(start, shift);
    if (wanted == 0) {
      return;
    }
    summaries.evaluate(start, shift);
    long inside = Ranges.must(lo, hi, start, shift);
    wanted &= Ranges.may(lo, hi, start, shift);
    long may = summaries.may(program.result) & wanted;
    long must = terminal.readsEveryRow() ? 0 : summaries.must(program.result) & wanted & inside;
    long open = terminal.widen(start, shift, wanted, inside, may & ~must);
    if (shift == Blocks.TILE) {
      open = Tiles.pick(open, wanted & inside);
    }
    terminal.children(start, shift, may | open, must & ~open);
    if (shift == Blocks.TILE && open != 0 && !terminal.done) {
      tiles = tiles == null ? new Tiles(frame, words, lo, hi) : tiles;
      tiles.evaluate(start, open, terminal);
      return;
    }
    for (; open != 0 && !terminal.done; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      long row = Blocks.childStart(start, shift, i);
      frame.descend(shift, i, row);
      visit(row, shift - Blocks.STEP);
    }
  }
}
