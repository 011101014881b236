package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * A way to combine a source into a target, both the 64 words of a tile. A <em>sign</em> is XORed
 * into the source first. Only the picked words are combined, and the rest of the target is left
 * arbitrary.
 */
public enum Bitwise {
  COPY,
  AND,
  OR,
  XOR;

  /** Combines the picked words of an array. */
  public void words(long[] target, long[] source, long sign, long picked) {
    if (picked == -1L) {
      all(target, source, 0, sign);
    } else {
      stored(target, source, 0, -1L, sign, picked);
    }
  }

  /** Combines picked words that are all ones if they are in a set, and otherwise zero. */
  public void uniform(long[] target, long ones, long picked) {
    if (this == COPY && Long.bitCount(picked) > 4) {
      boolean mostlyOnes = Long.bitCount(ones) > 32;
      System.arraycopy(mostlyOnes ? Node.ONES : Node.ZEROS, 0, target, 0, 64);
      Words.fill(target, 0, picked & (mostlyOnes ? ~ones : ones), mostlyOnes ? 0 : -1L);
      return;
    }
    long changing = this == COPY ? picked : picked & (this == AND ? ~ones : ones);
    for (; changing != 0; changing &= changing - 1) {
      int i = Long.numberOfTrailingZeros(changing);
      word(target, i, -(ones >>> i & 1));
    }
  }

  /** Combines picked words that are among those stored, in order, from an index of an array. */
  void stored(long[] target, long[] source, int from, long stored, long sign, long picked) {
    for (; picked != 0; picked &= picked - 1) {
      int i = Long.numberOfTrailingZeros(picked);
      word(target, i, source[from - 1 + Long.bitCount(stored << ~i)] ^ sign);
    }
  }

  void word(long[] target, int i, long source) {
    long old = target[i];
    target[i] =
        this == OR
            ? old | source
            : this == AND ? old & source : this == XOR ? old ^ source : source;
  }

  void all(long[] target, long[] source, int offset, long sign) {
    int from = Blocks.bounded(offset);
    if (this == AND) {
      for (int i = 0; i < 64; i++) {
        target[i] &= source[from + i] ^ sign;
      }
    } else if (this == OR) {
      for (int i = 0; i < 64; i++) {
        target[i] |= source[from + i] ^ sign;
      }
    } else if (this == XOR) {
      for (int i = 0; i < 64; i++) {
        target[i] ^= source[from + i] ^ sign;
      }
    } else if (sign == 0) {
      System.arraycopy(source, from, target, 0, 64);
    } else {
      for (int i = 0; i < 64; i++) {
        target[i] = ~source[from + i];
      }
    }
  }
}
