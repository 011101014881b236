package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/** Lays out the tiles of a resident plane, one after another; see {@link Tiles}. */
final class TileWriter {
  /**
   * A tile with this many open words stores all 64, so that kernels can run a plain loop over it.
   * Set by {@code FilterBench}, against the heap table: 32 is a little quicker, and 6% larger.
   */
  private static final int FLAT_WORDS = 44;

  private static final long[] UNIFORM = Tiles.allocate(Tiles.OWN);

  /** Both stay empty until a tile is stored. Then words start at 1: see {@link Tiles#allocate}. */
  private final LongList headers = new LongList();

  private final LongList words = new LongList();
  private int runningCount;

  /** The summaries of the current tile. */
  long may;

  long must;

  /** The members of its open words, and where those start. */
  private int openMembers;

  private int first = 1;

  /** Whether the tile that was last stored has all 64 words. */
  boolean flat;

  /** Adds word {@code i}, which is not zero, or further bits for the word given last. */
  void addWord(int i, long word) {
    long bit = 1L << i;
    if ((may & bit) != 0) {
      long earlier = words.get(words.size() - 1);
      words.resize(words.size() - 1);
      openMembers -= Long.bitCount(earlier);
      word |= earlier;
    }
    may |= bit;
    if (word == -1L) {
      must |= bit;
    } else {
      begin();
      words.add(word);
      openMembers += Long.bitCount(word);
    }
  }

  /** Makes {@code source[from, from + 64)} the current tile, which has no open words. */
  void setWords(long[] source, int from) {
    long some = 0;
    long all = 0;
    int members = 0;
    for (int i = 63; i >= 0; i--) {
      int count = Long.bitCount(source[from + i]);
      some = 2 * some + ((count + 63) >>> 6);
      all = 2 * all + (count >>> 6);
      members += count;
    }
    may = some;
    must = all;
    openMembers = members - 64 * Long.bitCount(all);
    long open = some & ~all;
    if (open != 0) {
      begin();
    }
    if (Long.bitCount(open) >= FLAT_WORDS) {
      words.addAll(source, from, 64);
    } else {
      for (; open != 0; open &= open - 1) {
        words.add(source[from + Long.numberOfTrailingZeros(open)]);
      }
    }
  }

  /** Stores the current tile, which is neither empty nor full, and returns its members. */
  int store() {
    begin();
    long open = may & ~must;
    flat = Long.bitCount(open) >= FLAT_WORDS;
    if (flat && words.size() < first + 64) {
      flatten(open);
    }
    int stored = flat ? -1 : (int) open;
    int firstHalf =
        64 * Integer.bitCount((int) must & ~stored)
            + Words.countFew(words.array(), first, first + Integer.bitCount(stored));
    int members = openMembers + 64 * Long.bitCount(must);
    addHeader(may, must, members, firstHalf);
    return members;
  }

  /** Spreads the current tile's packed words over 64, in place and from the last. */
  private void flatten(long open) {
    int packed = words.size();
    while (words.size() < first + 64) {
      words.add(0);
    }
    for (int i = 63; packed <= first + i; i--) {
      words.set(first + i, Blocks.has(open, i) ? words.get(--packed) : -(must >>> i & 1));
    }
  }

  /** Stores copies of consecutive stored tiles of a resident span, and returns their members. */
  int storeCopies(Node span, int tile, int count) {
    begin();
    int end = tile + Tiles.SIZE * count;
    int last = end - Tiles.SIZE;
    int from = span.offset(tile);
    words.addAll(span.words, from, span.offset(last) + Long.bitCount(span.stored(last)) - from);
    headers.addAll(span.headers, tile, end - tile);
    long moved =
        Tiles.link(runningCount - Tiles.runningCount(span.headers[tile - 1]), 0, 0, false)
            + 2L * (first - from);
    long[] copies = headers.array();
    for (int at = headers.size() - (end - tile); at < headers.size(); at += Tiles.SIZE) {
      copies[at + Tiles.LINK] += moved;
    }
    int members = Tiles.members(span.headers, tile, end);
    runningCount += members;
    first = words.size();
    return members;
  }

  /**
   * Adds the picked words of 64, of which the others are zero, to the current tile, which has no
   * open words. Leaves all 64 zero.
   */
  void addWords(long[] source, long picked) {
    if (Long.bitCount(picked) >= FLAT_WORDS) {
      Words.fill(source, 0, must, -1L);
      setWords(source, 0);
      Arrays.fill(source, 0);
      return;
    }
    begin();
    words.reserve(Long.bitCount(picked));
    long[] target = words.array();
    int size = words.size();
    int members = 0;
    long empty = 0;
    long full = 0;
    // Without branches, since which words are uniform is unpredictable.
    for (long rest = picked; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      int count = Long.bitCount(source[i]);
      target[size] = source[i];
      source[i] = 0;
      size += ((count & 63) + 63) >>> 6;
      members += count & 63;
      empty |= (long) ((count - 1) >>> 31) << i;
      full |= (long) (count >>> 6) << i;
    }
    words.resize(size);
    may |= picked & ~empty;
    must |= full;
    openMembers = members;
  }

  /** Makes room for more tiles and words. */
  void reserve(int tiles, int moreWords) {
    headers.reserve(Tiles.OWN + Tiles.SIZE * tiles);
    words.reserve(moreWords);
  }

  /** Ends a span's headers with the set of its flat tiles. */
  void storeFlatSet(long tiles) {
    addHeader(tiles, 0, 0, 0);
  }

  /** Empties the current tile. */
  void next() {
    may = 0;
    must = 0;
    openMembers = 0;
  }

  private void addHeader(long tileMay, long tileMust, int members, int firstHalf) {
    runningCount += members;
    headers.add(tileMay);
    headers.add(tileMust);
    headers.add(Tiles.link(runningCount, firstHalf, first, flat));
    first = words.size();
  }

  private void begin() {
    if (words.size() == 0) {
      headers.addAll(UNIFORM, 0, Tiles.OWN);
      words.add(0);
    }
  }

  /** Returns where the next header will go. */
  int nextHeader() {
    return Math.max(Tiles.OWN, headers.size());
  }

  int longs() {
    return headers.size() + words.size();
  }

  /** Points a span at the tiles where they lie, which is valid until more are added. */
  void lendTo(Node span) {
    span.headers = headers.array();
    span.words = words.array();
  }

  /** Returns one array with the headers and then the words. */
  long[] toArray() {
    if (words.size() == 0) {
      return UNIFORM;
    }
    int end = headers.size();
    long[] data = Arrays.copyOf(headers.array(), end + words.size() - 1);
    System.arraycopy(words.array(), 1, data, end, words.size() - 1);
    for (int at = Tiles.OWN; at < end; at += Tiles.SIZE) {
      data[at + Tiles.LINK] += Tiles.link(0, 0, end - 1, false);
    }
    return data;
  }

  /** Drops every tile, and keeps the memory. */
  void clear() {
    headers.resize(0);
    words.resize(0);
    runningCount = 0;
    first = 1;
  }
}
