package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;

/**
 * A stored span that keeps a summary of each open tile's words, and so finds any word in constant
 * time. A <em>flat</em> tile stores all 64 words. Any other stores one of the {@link WordCodes} for
 * each open word. Tiles are found by their rank among the open ones. There are three arrays:
 *
 * <pre>
 * longs      the raw words, in order | each tile's open words | each tile's full words, if any has some
 * chars      the codes, in order | for each tile, the index of its first code and a running count
 * flat words 64 for each flat tile
 * </pre>
 *
 * <p>The count is of the members of the tile and of the open tiles before it, modulo
 * 2<sup>16</sup>. The open tiles of a chunk have fewer.
 */
public abstract sealed class CodedSpan extends Node permits ResidentCodes, MappedCodes {
  public final long flatTiles;
  public final int rawWords;

  CodedSpan(long may, long must, int members, long flatTiles, int rawWords) {
    super(may, must, members);
    this.flatTiles = flatTiles;
    this.rawWords = rawWords;
  }

  /** Returns the number of longs. */
  public abstract int longCount();

  /** Returns one of them. */
  public abstract long longAt(int index);

  /** Returns the number of chars. */
  public abstract int charCount();

  /** Returns one of them. */
  public abstract char charAt(int index);

  /** Returns one of the flat words. */
  public abstract long flatWord(int index);

  abstract long[] copyFlatWords();

  abstract void copyChars(int from, char[] target, int at, int count);

  abstract void copyLongs(int from, long[] target, int at, int count);

  /** Sends some consecutive flat tiles. */
  abstract void sendFlat(int first, int count, TileSink sink);

  /** Returns the word for the code at an index. */
  public abstract long decode(int index);

  /** Returns the number of codes. */
  public final int codes() {
    return charCount() - 2 * Long.bitCount(open());
  }

  final int wordBytes() {
    return Forms.wordBytes(codes(), rawWords, flatTiles);
  }

  /** Returns the number of open tiles before one. */
  public int rank(int tile) {
    return Long.bitCount(open() & ((1L << tile) - 1));
  }

  /** Returns the words that are neither empty nor full in the open tile of some rank. */
  public long openWords(int rank) {
    return longAt(rawWords + rank);
  }

  /** Returns its full words. */
  public long fullWords(int rank) {
    int at = rawWords + Long.bitCount(open()) + rank;
    return at < longCount() ? longAt(at) : 0;
  }

  /** Returns whether any open tile has full words. */
  public boolean hasFullWords() {
    return rawWords + Long.bitCount(open()) < longCount();
  }

  /** Returns the index of the first code of the tile of some rank, if that is not flat. */
  public int firstCode(int rank) {
    return charAt(codes() + 2 * rank);
  }

  /**
   * Returns an array that has the codes of some open tiles at their indexes. It may be the sink's.
   */
  abstract char[] codes(long tiles, TileSink sink);

  /** Does the same for all the raw words. */
  abstract long[] rawWords(TileSink sink);

  private int membersBefore(int rank) {
    return rank == 0 ? 0 : charAt(codes() + 2 * rank - 1);
  }

  /** Returns the members of the open tile of some rank. */
  int members(int rank) {
    return (char) (membersBefore(rank + 1) - membersBefore(rank));
  }

  /** Returns the index of a flat tile's first word. */
  int flatOffset(int tile) {
    return 64 * Long.bitCount(flatTiles & ((1L << tile) - 1));
  }

  @Override
  public void send(long tiles, TileSink sink) {
    for (long rest = tiles & open(); rest != 0; ) {
      long wanted = rest & flatTiles;
      long taken;
      // Flat tiles go first where they may, since a sink can then copy them.
      if (wanted == 0 || (sink.order == TileSink.Order.ASCENDING && (wanted & -rest & rest) == 0)) {
        taken = Blocks.leading(rest, ~flatTiles);
        sink.coded(this, taken);
      } else {
        int first = Long.numberOfTrailingZeros(wanted);
        taken = Blocks.run(wanted, first);
        sendFlat(first, Long.bitCount(taken), sink);
      }
      rest &= ~taken;
    }
  }

  @Override
  public long markable() {
    return -1L;
  }

  @Override
  public void mark(long tiles, Marker marker) {
    long[] marks = marker.target();
    for (; tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      int rank = rank(tile);
      long full = fullWords(rank);
      marks[2 * tile] |= openWords(rank) | full;
      marks[2 * tile + 1] |= full;
    }
  }

  @Override
  public long word(int row) {
    int tile = row >>> Blocks.SPAN;
    int i = row >>> Blocks.TILE & 63;
    if (Blocks.has(flatTiles, tile)) {
      return flatWord(flatOffset(tile) + i);
    }
    int rank = rank(tile);
    long open = openWords(rank);
    return Blocks.has(open, i)
        ? decode(firstCode(rank) + Long.bitCount(open & ((1L << i) - 1)))
        : -(fullWords(rank) >>> i & 1);
  }

  @Override
  public int nextInTile(int row) {
    int rank = rank(row >>> Blocks.SPAN);
    long word = word(row) & (-1L << row);
    long later = (openWords(rank) | fullWords(rank)) & (-2L << (row >>> Blocks.TILE));
    if (word != 0 || later == 0) {
      return word == 0 ? -1 : (row & -64) + Long.numberOfTrailingZeros(word);
    }
    int first = (row & -4096) + 64 * Long.numberOfTrailingZeros(later);
    return first + Long.numberOfTrailingZeros(word(first));
  }

  @Override
  protected long countOpen(long tiles, int shift) {
    int count = 0;
    while (tiles != 0) {
      int first = Long.numberOfTrailingZeros(tiles);
      long taken = Blocks.leading(open() & (-1L << first), tiles) & Entries.chunkOf(first);
      int rank = rank(first);
      count += (char) (membersBefore(rank + Long.bitCount(taken)) - membersBefore(rank));
      tiles &= ~taken;
    }
    return count;
  }

  @Override
  protected int countInTile(int from, int to) {
    int tile = from >>> Blocks.SPAN;
    int start = tile << Blocks.SPAN;
    if (to - from <= 2048) {
      return countRows(tile, from, to);
    }
    int whole = (int) countOpen(1L << tile, Blocks.SPAN);
    return whole - countRows(tile, start, from) - countRows(tile, to, start + 4096);
  }

  private int countRows(int tile, int from, int to) {
    if (from == to) {
      return 0;
    }
    int first = from >>> Blocks.TILE & 63;
    int last = (to - 1) >>> Blocks.TILE & 63;
    int outside =
        Long.bitCount(word(from) & ((1L << from) - 1))
            + Long.bitCount(word(to - 1) & (-2L << (to - 1)));
    if (Blocks.has(flatTiles, tile)) {
      int count = 0;
      for (int i = flatOffset(tile) + first, end = flatOffset(tile) + last; i <= end; i++) {
        count += Long.bitCount(flatWord(i));
      }
      return count - outside;
    }
    int rank = rank(tile);
    long words = Entries.touched(first, last);
    int count = 64 * Long.bitCount(fullWords(rank) & words);
    int code = firstCode(rank) + Long.bitCount(openWords(rank) & ((1L << first) - 1));
    for (int end = code + Long.bitCount(openWords(rank) & words); code < end; code++) {
      count += Long.bitCount(decode(code));
    }
    return count - outside;
  }

  @Override
  boolean isShareable() {
    return true;
  }
}
