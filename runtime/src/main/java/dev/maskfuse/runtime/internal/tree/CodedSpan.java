package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * A resident span that keeps a summary of each open tile's words, and so finds any word in constant
 * time. A <em>flat</em> tile stores all 64 words. Any other stores one of the {@link WordCodes} for
 * each open word. Tiles are found by their rank among the open ones.
 */
public final class CodedSpan extends Node {
  private static final long[] NO_WORDS = {};

  private final long flat;
  private final long[] flatWords;

  /** The raw words, each tile's set of open words, and then of full words if there are any. */
  private final long[] longs;

  private final int firstSummary;

  /**
   * The codes, and then two numbers for each tile: the index of its first code, and the members of
   * it and of the open tiles before it, modulo 2<sup>16</sup>. The open tiles of a chunk have
   * fewer.
   */
  private final char[] chars;

  /** Encodes the span that a writer holds. */
  CodedSpan(SpanWriter from) {
    super(from.may, from.must, from.members);
    int tiles = Long.bitCount(open());
    flat = from.flat;
    flatWords = flat == 0 ? NO_WORDS : new long[64 * Long.bitCount(flat)];
    firstSummary = from.rawWords;
    longs = new long[firstSummary + (from.hasFullWords ? 2 * tiles : tiles)];
    chars = new char[from.codes + 2 * tiles];
    encode(from);
  }

  /** Returns the heap that a writer's span would take in this form, near enough. */
  static int bytes(SpanWriter span) {
    int tiles = Long.bitCount(span.may & ~span.must);
    return 88
        + (span.hasFullWords ? 20 : 12) * tiles
        + 2 * span.codes
        + 8 * span.rawWords
        + 512 * Long.bitCount(span.flat);
  }

  private void encode(SpanWriter from) {
    long[] words = from.words.array();
    int next = 0;
    int code = 0;
    int raw = 0;
    int members = 0;
    int rank = 0;
    for (long rest = open(); rest != 0; rest &= rest - 1, rank++) {
      int tile = Long.numberOfTrailingZeros(rest);
      long open = from.openWords(rank);
      int end = next + Long.bitCount(open);
      members += from.members(rank);
      chars[from.codes + 2 * rank] = (char) code;
      chars[from.codes + 2 * rank + 1] = (char) members;
      if (Blocks.has(flat, tile)) {
        Words.spread(words, next, open, from.fullWords(rank), flatWords, flatOffset(tile));
      } else {
        raw = encode(words, next, end, code, raw);
        code += end - next;
      }
      next = end;
    }
    for (int k = 0; k < rank; k++) {
      longs[firstSummary + k] = from.openWords(k);
      if (from.hasFullWords) {
        longs[firstSummary + rank + k] = from.fullWords(k);
      }
    }
  }

  /** Returns the new number of raw words. It may overwrite the long that follows them. */
  private int encode(long[] words, int from, int to, int code, int raw) {
    for (int i = from; i < to; i++) {
      long word = words[i];
      int members = Long.bitCount(word);
      int edges = WordCodes.edges(word);
      int isRaw = WordCodes.isRaw(members, edges);
      int own = WordCodes.encode(word, members, edges);
      chars[code++] = (char) (own ^ ((own ^ (WordCodes.RAW + raw)) & -isRaw));
      longs[raw] = word;
      raw += isRaw;
    }
    return raw;
  }

  /** Returns the number of open tiles before one. */
  public int rank(int tile) {
    return Long.bitCount(open() & ((1L << tile) - 1));
  }

  /** Returns the words that are neither empty nor full in the open tile of some rank. */
  public long openWords(int rank) {
    return longs[firstSummary + rank];
  }

  /** Returns its full words. */
  public long fullWords(int rank) {
    int at = firstSummary + Long.bitCount(open()) + rank;
    return at < longs.length ? longs[at] : 0;
  }

  /** Returns whether any open tile has full words. */
  public boolean hasFullWords() {
    return firstSummary + Long.bitCount(open()) < longs.length;
  }

  /** Returns the index of the first code of the tile of some rank, if that is not flat. */
  public int firstCode(int rank) {
    return chars[chars.length - 2 * (Long.bitCount(open()) - rank)];
  }

  /** Returns the word for the code at an index. */
  public long decode(int index) {
    return WordCodes.decode(chars[index], longs);
  }

  /** ORs an open tile that is not flat into {@code target[at, at + 64)}. */
  void orInto(int tile, long[] target, int at) {
    int rank = rank(tile);
    long open = openWords(rank);
    char[] codes = chars;
    long[] raw = longs;
    // The JIT compiler unrolls a counted loop, and leaves it without safepoints.
    for (int code = firstCode(rank), end = code + Long.bitCount(open); code < end; code++) {
      target[at + Long.numberOfTrailingZeros(open)] |= WordCodes.decode(codes[code], raw);
      open &= open - 1;
    }
    Words.fill(target, at, fullWords(rank), -1L);
  }

  private int membersBefore(int rank) {
    return rank == 0 ? 0 : chars[chars.length - 2 * (Long.bitCount(open()) - rank) - 1];
  }

  @Override
  public long flat() {
    return flat;
  }

  @Override
  public long[] words() {
    return flatWords;
  }

  @Override
  public int offset(long row) {
    return flatOffset((int) (row >>> Blocks.SPAN));
  }

  private int flatOffset(int tile) {
    return 64 * Long.bitCount(flat & ((1L << tile) - 1));
  }

  @Override
  public void send(long tiles, TileSink sink) {
    for (long rest = tiles & open(); rest != 0; ) {
      long wanted = rest & flat;
      long taken;
      // Flat tiles go first where they may, since a sink can then copy them.
      if (wanted == 0 || (sink.order == TileSink.Order.ASCENDING && (wanted & -rest & rest) == 0)) {
        taken = Blocks.leading(rest, ~flat);
        sink.coded(this, taken);
      } else {
        int first = Long.numberOfTrailingZeros(wanted);
        taken = Blocks.run(wanted, first);
        sink.words(first, Long.bitCount(taken), flatWords, flatOffset(first));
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
    if (Blocks.has(flat, tile)) {
      return flatWords[flatOffset(tile) + i];
    }
    int rank = rank(tile);
    long open = openWords(rank);
    return Blocks.has(open, i)
        ? decode(firstCode(rank) + Long.bitCount(open & ((1L << i) - 1)))
        : -(fullWords(rank) >>> i & 1);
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
    if (Blocks.has(flat, tile)) {
      return Words.countFew(flatWords, flatOffset(tile) + first, flatOffset(tile) + last + 1)
          - outside;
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
  boolean isResident() {
    return true;
  }

  @Override
  protected long sizeInBytes() {
    return 56
        + arraySize(8L * longs.length)
        + arraySize(2L * chars.length)
        + (flat == 0 ? 0 : arraySize(8L * flatWords.length));
  }
}
