package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;

/**
 * Counts from the stored counts of some planes, corrected where planes meet; see {@link Overlap}.
 */
final class OverlapCount {
  private OverlapCount() {}

  static long count(Frame frame) {
    long count =
        frame.summedCount + excess(frame, frame.meet(0, frame.rootShift), 0, frame.rootShift);
    return frame.plan.complemented ? frame.hi - frame.lo - count : count;
  }

  /** Returns how far the rows in some children of the current block exceed the stored counts. */
  private static long excess(Frame frame, long meet, long start, int shift) {
    if (meet == 0) {
      return 0;
    }
    long open = meet & Ranges.may(frame.lo, frame.hi, start, shift);
    long count = 0;
    long decided = 0;
    // Where planes meet and none is full, the summaries seldom decide anything.
    if ((open & frame.full) != 0) {
      long may = frame.may(start, shift);
      long must = frame.must();
      decided = Ranges.inside(open & (must | ~may), frame.lo, frame.hi, start, shift);
      count = Blocks.rows(decided & (frame.plan.complemented ? ~may : must), shift);
      for (int input : frame.plan.summed) {
        count -= frame.block(input, shift).storedCount(decided, shift);
      }
    }
    for (open &= ~decided; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      long row = Blocks.childStart(start, shift, i);
      if (shift == Blocks.SPAN) {
        frame.enterTile(row);
        long words = frame.meet(row, Blocks.TILE);
        count += words == 0 ? 0 : excessOfTile(frame, words, row);
      } else {
        frame.enterBlock(shift, i);
        count += excess(frame, frame.meet(row, shift - Blocks.STEP), row, shift - Blocks.STEP);
      }
    }
    return count;
  }

  private static long excessOfTile(Frame frame, long meet, long start) {
    boolean whole = Tiles.isWhole(meet, Ranges.must(frame.lo, frame.hi, start, Blocks.TILE));
    long open = whole ? -1L : meet & Ranges.may(frame.lo, frame.hi, start, Blocks.TILE);
    long count = WordLoops.count(frame.words(start, open), Long.bitCount(open));
    if (frame.plan.complemented) {
      count = (whole ? 4096 : rows(frame, start, open)) - count;
    }
    for (int input : frame.plan.summed) {
      Block span = frame.span(input);
      count -=
          whole
              ? span.storedCount(1L << (start >>> Blocks.SPAN), Blocks.SPAN)
              : members(frame, span, frame.tile(input), start, open);
    }
    return count;
  }

  private static long rows(Frame frame, long start, long words) {
    long rows = 0;
    for (; words != 0; words &= words - 1) {
      long row = start + 64L * Long.numberOfTrailingZeros(words);
      rows += Long.bitCount(Ranges.word(frame.lo, frame.hi, row));
    }
    return rows;
  }

  private static long members(Frame frame, Block span, long tile, long start, long words) {
    long members = 0;
    for (long rest = words & span.tileMay(tile); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long bounds = Ranges.word(frame.lo, frame.hi, start + 64L * i);
      members += Long.bitCount(span.word(tile, i) & bounds);
    }
    return members;
  }
}
