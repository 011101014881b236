package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.HashMap;
import java.util.Map;

/** The sum or the extremes of one lane over the batches of one call. */
public final class Reduction {
  public final IntegerSum sum = new IntegerSum();
  public final KeyRange range = new KeyRange();

  /** By key, how many times 2^64 a sum of longs is more than its output, if that is not 0. */
  public final Map<Integer, Integer> wraps = new HashMap<>();

  private final Workspace space;

  /** The sum of the doubles in earlier spans, that in the current one, and where that starts. */
  private double earlier;

  private double current;
  private long span;

  /** Works in some memory. */
  public Reduction(Workspace space) {
    this.space = space;
  }

  /** Forgets all rows. */
  public void clear() {
    sum.clear();
    wraps.clear();
    range.clear();
    earlier = 0;
    current = 0;
  }

  /** Adds the integers of a batch's rows, which lie within the bounds. */
  public void addIntegers(Values values, long[] words) {
    for (Stretch stretch = space.stretch.over(-1L); stretch.next(); ) {
      Zone zone = values.zone(stretch.start);
      if (!zone.sum(stretch, words, sum, space)) {
        for (Picks picks = space.picks.start(); picks.next(words); ) {
          picks.read(values, space.keys, space);
          sum.add(space.keys, picks.size);
        }
      }
    }
  }

  /** Adds doubles in order within each word, those sums within each span, and then the spans. */
  public void addDoubles(Values values, long[] words) {
    if (span != space.schedule.start()) {
      span = space.schedule.start();
      earlier += current;
      current = 0;
    }
    for (Stretch stretch = space.stretch.over(-1L); stretch.next(); ) {
      if (values.zone(stretch.start) instanceof DoubleArray doubles) {
        current = doubles.add(current, stretch, words);
        continue;
      }
      for (Picks picks = space.picks.start(); picks.next(words); ) {
        picks.read(values, space.keys, space);
        current = addByWord(current, picks, space.keys);
      }
    }
  }

  private static double addByWord(double total, Picks picks, long[] keys) {
    for (int j = 0; j < picks.size; ) {
      double word = 0;
      for (int last = picks.offsets[j] | 63; j < picks.size && picks.offsets[j] <= last; j++) {
        word += Keys.toDouble(keys[j]);
      }
      total += word;
    }
    return total;
  }

  /** Returns the sum of the doubles. */
  public double doubleSum() {
    return earlier + current;
  }

  /**
   * Makes the range reach the least or the greatest key of a batch's rows. Among doubles a NaN wins
   * either way, and its key may lie at either end.
   */
  public void extendTo(boolean greatest, Values values, boolean doubles, long[] words) {
    boolean both = doubles && Keys.reachNaN(values.least, values.greatest);
    extend(values, words, both || !greatest, both || greatest);
  }

  private void extend(Values values, long[] words, boolean least, boolean greatest) {
    for (Stretch stretch = space.stretch.over(contenders(values, least, greatest));
        stretch.next(); ) {
      Zone zone = values.zone(stretch.start);
      if ((least && !zone.extreme(stretch, words, false, range, space))
          || (greatest && !zone.extreme(stretch, words, true, range, space))) {
        for (Picks picks = space.picks.start(); picks.next(words); ) {
          picks.read(values, space.keys, space);
          range.offer(space.keys, picks.size);
        }
      }
    }
  }

  /** Returns the tiles whose bounds pass the range so far. */
  private long contenders(Values values, boolean least, boolean greatest) {
    Bounds bounds = values.bounds;
    long tiles = space.schedule.tiles();
    for (long rest = tiles; bounds != null && rest != 0 && !range.isEmpty(); rest &= rest - 1) {
      long row =
          Blocks.childStart(space.schedule.start(), Blocks.SPAN, Long.numberOfTrailingZeros(rest));
      boolean contends =
          (least && bounds.least(row, Blocks.SPAN) < range.least)
              || (greatest && bounds.greatest(row, Blocks.SPAN) > range.greatest);
      tiles &= contends ? -1L : ~Long.lowestOneBit(rest);
    }
    return tiles;
  }
}
