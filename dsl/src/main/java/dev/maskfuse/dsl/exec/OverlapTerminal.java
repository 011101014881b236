package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;

/** Counts how far the rows exceed the sum of some planes' stored counts; see {@link Overlap}. */
final class OverlapTerminal extends CountTerminal {
  private final Frame frame;
  private final int[] summed;
  private final Program where;
  private final Summaries summaries;
  private final long lo;
  private final long hi;

  OverlapTerminal(Frame frame, Executable.Sum sum, long lo, long hi) {
    this.frame = frame;
    this.lo = lo;
    this.hi = hi;
    summed = sum.planes;
    where = sum.where;
    summaries = new Summaries(frame, where);
  }

  @Override
  long wanted(long start, int shift) {
    summaries.evaluate(start, shift);
    long wanted = summaries.may(where.result);
    return shift == Blocks.TILE ? Tiles.pick(wanted, Ranges.must(lo, hi, start, shift)) : wanted;
  }

  /** Takes the summed planes' rows off the count in every wanted child that is not descended. */
  @Override
  long widen(long start, int shift, long wanted, long inside, long open) {
    if (shift > Blocks.TILE) {
      for (int slot : summed) {
        count -= frame.block(slot, shift).storedCount(wanted & inside & ~open, shift);
      }
      return open | (wanted & ~inside);
    }
    for (int slot : summed) {
      count -=
          (wanted & inside) == -1L
              ? frame.span(slot).storedCount(1L << (start >>> Blocks.SPAN), Blocks.SPAN)
              : countWords(slot, start, wanted);
    }
    return open;
  }

  private long countWords(int slot, long start, long wanted) {
    long members = 0;
    for (long rest = wanted & frame.may(slot, Blocks.TILE); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long word = frame.span(slot).word(frame.tile(slot), i);
      members += Long.bitCount(word & Ranges.word(lo, hi, start + 64L * i));
    }
    return members;
  }
}
