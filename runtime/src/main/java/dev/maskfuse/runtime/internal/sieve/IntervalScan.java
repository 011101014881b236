package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.BitMatrix;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * Turns an interval's tests of flat keys into bits, in loops that HotSpot vectorises.
 *
 * <p>Such a loop cannot pack neighbouring rows into a word. So the rows are cut into as many equal
 * pieces as a key has bits, and each piece shifts one bit into each element of an array. A
 * transposition then puts the bits in order. A piece is copied first, since JDK 17 vectorises a
 * loop that stores only if all its arrays have one index.
 *
 * <p>The sign of {@code (key - lo) | (hi - key)} is exactly whether a key lies outside {@code [lo,
 * hi]}, if that holds at most half of all keys. A wider interval is tested by its complement, which
 * wraps.
 */
final class IntervalScan {
  private static final int TILE_ROWS = 1 << Blocks.SPAN;

  private IntervalScan() {}

  /**
   * Clears the rows that fail in a stretch's whole tiles, and returns how many words those have.
   */
  static int between(
      Values values, Stretch stretch, long[] words, long min, long max, Workspace space) {
    long row = stretch.row(stretch.from);
    int tiles = (int) Math.min(stretch.size() / 64, (values.length - row) / TILE_ROWS);
    if (tiles == 0) {
      return 0;
    }
    boolean wide = values.narrow ? (int) (max - min) < 0 : max - min < 0;
    long lo = wide ? max + 1 : min;
    long hi = wide ? min - 1 : max;
    if (values.narrow) {
      markInts(values.zone(row), row, tiles * TILE_ROWS / 32, (int) lo, (int) hi, space);
    } else {
      markLongs(values.zone(row), row, tiles * TILE_ROWS / 64, lo, hi, space);
    }
    long[] matrix = space.matrix;
    for (int square = 0; square < tiles; square++) {
      if (values.narrow) {
        pair(space.list, 64 * square, 64 * (tiles + square), matrix);
      } else {
        System.arraycopy(space.low, 64 * square, matrix, 0, 64);
      }
      BitMatrix.transpose(matrix);
      // A piece of ints is twice as long, and its second half is in the high halves of the matrix.
      int step = values.narrow ? 2 * tiles : tiles;
      int secondHalf = values.narrow ? tiles : 32 * tiles;
      keep(matrix, wide ? 0 : -1L, words, stretch.from + square, step, secondHalf);
    }
    return 64 * tiles;
  }

  private static void markInts(Zone zone, long row, int piece, int lo, int hi, Workspace space) {
    for (int k = 0; k < 32; k++) {
      zone.read(row + (long) k * piece, piece, space.ints, space);
      mark(space.ints, lo, hi, space.list, piece);
    }
  }

  private static void mark(int[] keys, int lo, int hi, int[] marks, int count) {
    for (int i = 0; i < count; i++) {
      marks[i] = marks[i] >>> 1 | (((keys[i] - lo) | (hi - keys[i])) & Integer.MIN_VALUE);
    }
  }

  private static void markLongs(Zone zone, long row, int piece, long lo, long hi, Workspace space) {
    for (int k = 0; k < 64; k++) {
      zone.read(row + (long) k * piece, piece, space.keys, space);
      mark(space.keys, lo, hi, space.low, piece);
    }
  }

  private static void mark(long[] keys, long lo, long hi, long[] marks, int count) {
    for (int i = 0; i < count; i++) {
      marks[i] = marks[i] >>> 1 | (((keys[i] - lo) | (hi - keys[i])) & Long.MIN_VALUE);
    }
  }

  private static void pair(int[] marks, int low, int high, long[] matrix) {
    for (int i = 0; i < 64; i++) {
      matrix[i] = Integer.toUnsignedLong(marks[low + i]) | (long) marks[high + i] << 32;
    }
  }

  private static void keep(
      long[] matrix, long sign, long[] words, int at, int step, int secondHalf) {
    for (int k = 0; k < 32; k++, at += step) {
      words[at] &= matrix[k] ^ sign;
      words[at + secondHalf] &= matrix[32 + k] ^ sign;
    }
  }
}
