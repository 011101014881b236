package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;

/** Counts the rows that an operand shares with a resident tree. */
final class Intersections {
  /** With this many words in common, a plain loop over two flat tiles beats picking them. */
  private static final int WHOLE_TILE_WORDS = 16;

  private Intersections() {}

  /** Counts a block. The filter's summaries are exact, and it has no rows past the length. */
  static long count(Node filter, Node other, long start, int shift) {
    long open = filter.may & other.may;
    if (open == 0) {
      return 0;
    }
    long count = 0;
    long whole = open & (other.must | (filter.must & other.counted()));
    if (whole != 0) {
      count += filter.storedCount(whole & other.must, shift);
      count += other.storedCount(whole & ~other.must, shift);
      open &= ~whole;
    }
    for (; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      long row = Blocks.childStart(start, shift, i);
      count +=
          shift > Blocks.SPAN
              ? count(filter.child(i), other.child(i), row, shift - Blocks.STEP)
              : countTile(filter, filter.tile(row), other, other.tile(row));
    }
    return count;
  }

  private static int countTile(Node filter, long filterTile, Node other, long otherTile) {
    long open = filter.tileMay(filterTile) & other.tileMay(otherTile);
    if (open == 0) {
      return 0;
    }
    long[] a = filter.words(filterTile);
    long[] b = other.words(otherTile);
    int aFrom = Blocks.bounded(filter.offset(filterTile));
    int bFrom = Blocks.bounded(other.offset(otherTile));
    long aStored = filter.stored(filterTile);
    long bStored = other.stored(otherTile);
    int count = 0;
    if ((aStored & bStored) == -1L && Long.bitCount(open) >= WHOLE_TILE_WORDS) {
      // Borrowed words end with the length, and so not before the filter's last.
      for (int i = 0, size = 64 - Long.numberOfLeadingZeros(open); i < size; i++) {
        count += Long.bitCount(a[aFrom + i] & b[bFrom + i]);
      }
      return count;
    }
    long aMust = filter.tileMust(filterTile);
    long bMust = other.tileMust(otherTile);
    for (; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      count +=
          Long.bitCount(
              Block.word(a, aFrom, aStored, aMust, i) & Block.word(b, bFrom, bStored, bMust, i));
    }
    return count;
  }
}
