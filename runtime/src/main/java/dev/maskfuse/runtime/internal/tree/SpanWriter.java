package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/**
 * Collects the open words of one span after another, and chooses the form in which each is kept.
 */
final class SpanWriter {
  /** A tile whose codes and raw words would take this many bytes is stored flat, in 512. */
  private static final int FLAT_BYTES = 440;

  /** So is one that takes this many chars in a list, as RoaringBitmap would hold it. */
  private static final int FLAT_CHARS = 190;

  /** Codes are quicker than lists, and are used up to this share of RoaringBitmap's heap. */
  private static final int CODED_PERCENT = 145;

  /** What RoaringBitmap takes for a container, beside its values. */
  private static final int CONTAINER_BYTES = 46;

  private static final int MAX_WORDS = 64 * 64;

  /** The summaries of the span, and its flat tiles. */
  long may;

  long must;
  long flat;

  /** The members of its open tiles, and what the tiles that are not flat need. */
  int members;

  int codes;
  int rawWords;
  boolean hasFullWords;

  /** The open words of its open tiles, and then of the current tile. */
  final LongList words = new LongList();

  /** For each open tile, its open words, its full words and its members. */
  private final LongList tiles = new LongList();

  /** By chunk, the members of its open tiles, and about twice their runs. */
  private final int[] chunkMembers = new int[ChunkedSpan.CHUNKS];

  private final int[] chunkEdges = new int[ChunkedSpan.CHUNKS];
  private char[] list = {};

  /** The summaries of the current tile. */
  private long tileMay;

  private long tileMust;

  /** Makes some words of the current tile full. */
  void addFullWords(long full) {
    tileMay |= full;
    tileMust |= full;
  }

  /** Adds word {@code i}, which is not zero, or further bits for the word given last. */
  void addWord(int i, long word) {
    long bit = 1L << i;
    if ((tileMay & bit) != 0) {
      word |= words.get(words.size() - 1);
      words.resize(words.size() - 1);
    }
    tileMay |= bit;
    if (word == -1L) {
      tileMust |= bit;
    } else {
      words.reserve(1, MAX_WORDS);
      words.add(word);
    }
  }

  /** Makes {@code source[from, from + 64)} the current tile, which has no open words. */
  void setWords(long[] source, int from) {
    words.reserve(64, MAX_WORDS);
    long[] open = words.array();
    int size = words.size();
    long some = 0;
    long all = 0;
    // Without branches, since which words are uniform is unpredictable.
    for (int i = 0; i < 64; i++) {
      long word = source[from + i];
      long any = (word | -word) >>> 63;
      long lacking = (~word | (word + 1)) >>> 63;
      open[size] = word;
      size += (int) (any & lacking);
      some = 2 * some + any;
      all = 2 * all + lacking;
    }
    words.resize(size);
    tileMay = Long.reverse(some);
    tileMust = ~Long.reverse(all);
  }

  /**
   * Makes some ascending values of one tile the current tile, which is empty, and returns true,
   * unless they fill a word. It does not branch on whether a value starts a word.
   */
  boolean setValues(char[] values, int from, int to) {
    words.reserve(Math.min(64, to - from), MAX_WORDS);
    long[] open = words.array();
    int last = words.size() - 1;
    long some = 0;
    long word = 0;
    for (int at = from; at < to; at++) {
      int i = values[at] >>> Blocks.TILE;
      long known = some >>> i & 1;
      word = (word & -known) | 1L << values[at];
      if (word == -1L) {
        return false;
      }
      last += 1 - (int) known;
      open[last] = word;
      some |= 1L << i;
    }
    words.resize(last + 1);
    tileMay = some;
    return true;
  }

  /** Makes the current tile, which is empty, a copy of a coded one. */
  void setCoded(CodedSpan span, int tile) {
    int rank = span.rank(tile);
    int count = Long.bitCount(span.openWords(rank));
    words.reserve(count, MAX_WORDS);
    long[] open = words.array();
    int size = words.size();
    int first = span.firstCode(rank);
    for (int i = 0; i < count; i++) {
      open[size + i] = span.decode(first + i);
    }
    words.resize(size + count);
    tileMust = span.fullWords(rank);
    tileMay = span.openWords(rank) | tileMust;
  }

  /** Ends the current tile, which has some number in its span. */
  void closeTile(int tile) {
    if (tileMay == 0) {
      return;
    }
    may |= 1L << tile;
    if (tileMust == -1L) {
      must |= 1L << tile;
    } else {
      store(tile, tileMay & ~tileMust);
    }
    tileMay = 0;
    tileMust = 0;
  }

  private void store(int tile, long open) {
    long[] all = words.array();
    int count = 64 * Long.bitCount(tileMust);
    // Edges between an open word and its neighbours are few, and are left out.
    int edges = Long.bitCount((tileMust ^ (tileMust << 1)) & ~(open | open << 1 | 1));
    int raw = 0;
    for (int i = words.size() - Long.bitCount(open); i < words.size(); i++) {
      int own = Long.bitCount(all[i]);
      int inner = WordCodes.edges(all[i]);
      count += own;
      edges += inner;
      raw += WordCodes.isRaw(own, inner);
    }
    if (2 * Long.bitCount(open) + 8 * raw >= FLAT_BYTES || Math.min(count, edges) >= FLAT_CHARS) {
      flat |= 1L << tile;
    } else {
      codes += Long.bitCount(open);
      rawWords += raw;
    }
    members += count;
    hasFullWords |= tileMust != 0;
    chunkMembers[tile / Entries.TILES] += count;
    chunkEdges[tile / Entries.TILES] += Math.max(1, edges);
    tiles.add(open);
    tiles.add(tileMust);
    tiles.add(count);
  }

  long openWords(int rank) {
    return tiles.get(3 * rank);
  }

  long fullWords(int rank) {
    return tiles.get(3 * rank + 1);
  }

  int members(int rank) {
    return (int) tiles.get(3 * rank + 2);
  }

  boolean prefersRuns(int chunk) {
    return chunkEdges[chunk] + 1 < chunkMembers[chunk];
  }

  /** Returns the chars in the lists of the span, near enough. */
  private int listed() {
    int chars = 0;
    for (int chunk = 0; chunk < ChunkedSpan.CHUNKS; chunk++) {
      chars += Math.min(chunkEdges[chunk], chunkMembers[chunk]);
    }
    return chars;
  }

  /** Returns a reused array with room for those, and for the edges that were left out. */
  char[] listBuffer() {
    int size = 2 * ChunkedSpan.CHUNKS + listed() + 2 * words.size() + tiles.size();
    if (list.length < size) {
      list = new char[2 * size];
    }
    return list;
  }

  /** Returns the span, whose last tile is closed, and starts the next. */
  Node take() {
    int chars = listed();
    int roaring = 2 * chars;
    for (int count : chunkMembers) {
      roaring += count == 0 ? 0 : CONTAINER_BYTES;
    }
    boolean coded =
        chars > ListedSpan.MAX_CHARS || 100 * CodedSpan.bytes(this) <= CODED_PERCENT * roaring;
    Node span = must == -1L ? Branch.FULL : coded ? new CodedSpan(this) : ListedSpan.of(this);
    may = 0;
    must = 0;
    flat = 0;
    members = 0;
    codes = 0;
    rawWords = 0;
    hasFullWords = false;
    words.resize(0);
    tiles.resize(0);
    Arrays.fill(chunkMembers, 0);
    Arrays.fill(chunkEdges, 0);
    return span;
  }
}
