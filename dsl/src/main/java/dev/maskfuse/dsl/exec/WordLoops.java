package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/**
 * Combines a source, XORed with a sign, into a register by AND, OR or XOR. NONE overwrites the
 * register.
 */
final class WordLoops {
  private WordLoops() {}

  /** Combines consecutive words. */
  static void combine(Op op, long[] target, long[] source, int offset, long sign, int size) {
    int from = Blocks.bounded(offset);
    if (op == Op.AND) {
      for (int j = 0; j < size; j++) {
        target[j] &= source[from + j] ^ sign;
      }
    } else if (op == Op.OR) {
      for (int j = 0; j < size; j++) {
        target[j] |= source[from + j] ^ sign;
      }
    } else if (op == Op.XOR) {
      for (int j = 0; j < size; j++) {
        target[j] ^= source[from + j] ^ sign;
      }
    } else if (sign == 0) {
      System.arraycopy(source, from, target, 0, size);
    } else {
      for (int j = 0; j < size; j++) {
        target[j] = ~source[from + j];
      }
    }
  }

  /** Combines the picked words of a tile. */
  static void combine(Op op, long[] target, Block span, long tile, long sign, long picked) {
    long[] words = span.words(tile);
    int from = span.offset(tile);
    long stored = span.stored(tile);
    long must = span.tileMust(tile);
    if ((picked & stored) == -1L) {
      combine(op, target, words, from, sign, 64);
    } else if (picked == -1L) {
      scatter(op, target, words, from, stored, must ^ sign, sign);
    } else {
      long keep = op == Op.NONE ? 0 : -1L;
      for (int j = 0; picked != 0; picked &= picked - 1, j++) {
        long word = Block.word(words, from, stored, must, Long.numberOfTrailingZeros(picked));
        target[j] = apply(op, target[j] & keep, word ^ sign);
      }
    }
  }

  /** Combines all of a tile that stores only some words. The others are zero or, in ones, full. */
  private static void scatter(
      Op op, long[] target, long[] words, int from, long stored, long ones, long sign) {
    if (op == Op.NONE) {
      Arrays.fill(target, 0);
    }
    for (long rest = stored; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      target[i] = apply(op, target[i], words[from++] ^ sign);
    }
    for (long rest = (op == Op.AND ? ~ones : ones) & ~stored; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      target[i] = op == Op.AND ? 0 : op == Op.XOR ? ~target[i] : -1L;
    }
  }

  /** Combines the picked words of a range, whose ends count from the start of the tile. */
  static void combineRange(Op op, long[] target, long lo, long hi, long sign, long picked) {
    long keep = op == Op.NONE ? 0 : -1L;
    for (int j = 0; picked != 0; picked &= picked - 1, j++) {
      long word = Ranges.word(lo, hi, 64L * Long.numberOfTrailingZeros(picked));
      target[j] = apply(op, target[j] & keep, word ^ sign);
    }
  }

  private static long apply(Op op, long target, long source) {
    return op == Op.AND ? target & source : op == Op.XOR ? target ^ source : target | source;
  }

  /** Returns the set bits of a register's first words. */
  static int count(long[] words, int size) {
    int count = 0;
    for (int j = 0; j < size; j++) {
      count += Long.bitCount(words[j]);
    }
    return count;
  }
}
