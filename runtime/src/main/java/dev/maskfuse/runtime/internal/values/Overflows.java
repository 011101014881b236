package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;

/**
 * The rows of a chunk or a list, by their numbers in it, for which a {@link Formula} overflowed.
 */
public final class Overflows {
  private final long[] words = new long[Picks.WORDS];
  private boolean any;

  void add(int index) {
    words[index >>> 6] |= 1L << index;
    any = true;
  }

  /** Returns whether there is such a row. */
  public boolean any() {
    return any;
  }

  /** Returns those among 64 rows. */
  public long word(int index) {
    return words[index];
  }

  /**
   * Throws for the first of some listed rows in which some values overflow, if there is one.
   *
   * @throws ArithmeticException that names the row
   */
  public void refuse(Values values, Picks picks, long[] among) {
    for (int i = 0; any && values.fallible && i < Words.needed(picks.size); i++) {
      for (long rest = words[i] & among[i]; rest != 0; rest &= rest - 1) {
        // Formulas share these bits. Reading the row alone throws if this one overflowed.
        values.key(picks.row(64 * i + Long.numberOfTrailingZeros(rest)));
      }
    }
  }

  /** Forgets them. */
  public void clear() {
    if (any) {
      Arrays.fill(words, 0);
      any = false;
    }
  }
}
