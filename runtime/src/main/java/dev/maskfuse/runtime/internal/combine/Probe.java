package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Holds some rows of one span as words, and counts how many of them other spans have. */
final class Probe extends TileSink {
  /** With this many words that have rows, a plain loop over a flat tile beats picking them. */
  private static final int WHOLE_TILE_WORDS = 24;

  private final long[] words;

  /** The tiles that have rows, and by tile, its words that do and the number of its rows. */
  private long tiles;

  private final long[] present = new long[64];
  private final int[] rows = new int[64];

  /** The full tiles of the span that is being counted, which its runs may cover too. */
  private long skipped;

  private int found;

  Probe(long length) {
    super(Order.ANY_TILES);
    words =
        new long
            [(int) Math.min(64 * 64, (Words.needed(length) + Entries.WORDS - 1L) & -Entries.WORDS)];
  }

  /** Adds rows that it does not have. */
  void add(long row, long word) {
    int i = WordOutput.index(row - start);
    words[i] |= word;
    present[i / 64] |= 1L << i;
    rows[i / 64] += Long.bitCount(word);
    tiles |= 1L << (i / 64);
  }

  void addTile(long row, long[] source, int from) {
    int first = WordOutput.index(row - start);
    long some = 0;
    for (int i = 63; i >= 0; i--) {
      some = 2 * some + ((source[from + i] | -source[from + i]) >>> 63);
    }
    System.arraycopy(source, from, words, first, 64);
    present[first / 64] = some;
    rows[first / 64] = Words.countFew(source, from, from + 64);
    tiles |= 1L << (first / 64);
  }

  boolean isEmpty() {
    return tiles == 0;
  }

  void clear() {
    for (; tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      Words.fill(words, 64 * tile, present[tile], 0);
      present[tile] = 0;
      rows[tile] = 0;
    }
  }

  /** Returns how many of its rows a plane's span has. */
  int count(Node span) {
    found = 0;
    for (long full = span.must & tiles; full != 0; full &= full - 1) {
      found += rows[Long.numberOfTrailingZeros(full)];
    }
    if ((span.open() & tiles) != 0) {
      skipped = span.must;
      span.send(tiles & ~span.must, this);
    }
    return found;
  }

  @Override
  public void values(int chunk, char[] values, int from, int to) {
    int count = 0;
    for (int at = from; at < to; at++) {
      count +=
          (int) (words[Entries.WORDS * chunk + (values[at] >>> Blocks.TILE)] >>> values[at]) & 1;
    }
    found += count;
  }

  @Override
  public void runs(int chunk, char[] runs, int from, int to) {
    for (int at = from; at < to; at += 2) {
      int first = Entries.ROWS * chunk + runs[at];
      for (int last = first + runs[at + 1]; first <= last; first = (first | 4095) + 1) {
        if (Blocks.has(tiles & ~skipped, first >>> Blocks.SPAN)) {
          found += (int) Words.countRange(words, first, Math.min(last, first | 4095) + 1);
        }
      }
    }
  }

  @Override
  public void words(int tile, int count, long[] source, int from) {
    int members = 0;
    for (int end = tile + count; tile < end; tile++, from += 64) {
      int first = 64 * tile;
      if (Long.bitCount(present[tile]) >= WHOLE_TILE_WORDS) {
        for (int i = 0; i < 64; i++) {
          members += Long.bitCount(words[first + i] & source[from + i]);
        }
      } else {
        for (long rest = present[tile]; rest != 0; rest &= rest - 1) {
          int i = Long.numberOfTrailingZeros(rest);
          members += Long.bitCount(words[first + i] & source[from + i]);
        }
      }
    }
    found += members;
  }

  @Override
  public void coded(CodedSpan span, long some) {
    int members = 0;
    for (; some != 0; some &= some - 1) {
      int tile = Long.numberOfTrailingZeros(some);
      int rank = span.rank(tile);
      long open = span.openWords(rank);
      int code = span.firstCode(rank);
      if ((open & ~present[tile]) == 0) {
        for (; open != 0; open &= open - 1) {
          members +=
              Long.bitCount(
                  words[64 * tile + Long.numberOfTrailingZeros(open)] & span.decode(code++));
        }
      }
      for (long hits = open & present[tile]; hits != 0; hits &= hits - 1) {
        long word = span.decode(code + Long.bitCount(open & ~hits & (hits - 1)));
        members += Long.bitCount(words[64 * tile + Long.numberOfTrailingZeros(hits)] & word);
      }
      for (long hits = span.fullWords(rank) & present[tile]; hits != 0; hits &= hits - 1) {
        members += Long.bitCount(words[64 * tile + Long.numberOfTrailingZeros(hits)]);
      }
    }
    found += members;
  }
}
