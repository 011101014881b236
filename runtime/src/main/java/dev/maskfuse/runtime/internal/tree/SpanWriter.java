package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.kernel.Blocks;
import org.jspecify.annotations.Nullable;

/** Collects the open words of one span after another, and makes each in the form that suits it. */
final class SpanWriter {
  private static final int MAX_WORDS = 64 * 64;

  /** The summaries of the span, and its flat tiles. */
  long may;

  long must;
  long flat;

  /** The members of its open tiles. */
  int members;

  /** The open words of its open tiles, and then of the current tile. */
  final LongList words = new LongList();

  final TileTable tiles = new TileTable();

  /** By chunk, the codes and the raw words of its tiles that are not flat. */
  private final int[] chunkCodes = new int[ChunkedSpan.CHUNKS];

  private final int[] chunkRawWords = new int[ChunkedSpan.CHUNKS];

  /** By chunk, the members of its open tiles, and about twice their runs. */
  private final int[] chunkMembers = new int[ChunkedSpan.CHUNKS];

  private final int[] chunkEdges = new int[ChunkedSpan.CHUNKS];

  /** By chunk, a part of another span whose open tiles were all copied, if there is one. */
  private final @Nullable Node[] copied = new Node[ChunkedSpan.CHUNKS];

  private final Forms measured = new Forms();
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

  /** Notes that some tiles of a span were copied, so that its parts can be shared. */
  void share(SplitSpan source, long some) {
    for (int chunk = 0; chunk < ChunkedSpan.CHUNKS; chunk++) {
      Node part = source.part(Entries.TILES * chunk);
      if (part.open() != 0 && (part.may & ~some) == 0) {
        copied[chunk] = part;
      }
    }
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
    int chunk = tile / Entries.TILES;
    measured.measure(
        open, tileMust, words.array(), words.size() - Long.bitCount(open), words.size());
    if (measured.isFlat) {
      flat |= 1L << tile;
    } else {
      chunkCodes[chunk] += Long.bitCount(open);
      chunkRawWords[chunk] += measured.rawWords;
    }
    members += measured.members;
    chunkMembers[chunk] += measured.members;
    chunkEdges[chunk] += Math.max(1, measured.edges);
    tiles.add(open, tileMust, measured.members);
  }

  boolean prefersRuns(int chunk) {
    return Forms.prefersRuns(chunkEdges[chunk], chunkMembers[chunk]);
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
    int size = 2 * ChunkedSpan.CHUNKS + listed() + 2 * words.size() + 3 * tiles.size();
    if (list.length < size) {
      list = new char[2 * size];
    }
    return list;
  }

  /** Returns the span, whose last tile is closed, and starts the next. */
  Node take() {
    Node span = must == -1L ? Branch.FULL : encode();
    clear();
    return span;
  }

  private Node encode() {
    int codes = 0;
    int rawWords = 0;
    for (int chunk = 0; chunk < ChunkedSpan.CHUNKS; chunk++) {
      codes += chunkCodes[chunk];
      rawWords += chunkRawWords[chunk];
    }
    int bytes = Forms.wordBytes(codes, rawWords, flat);
    if (Forms.isSplit(bytes)) {
      Node[] parts = new Node[ChunkedSpan.CHUNKS];
      for (int chunk = 0; chunk < parts.length; chunk++) {
        parts[chunk] = part(chunk);
      }
      return SplitSpan.of(must, parts);
    }
    return Forms.isCoded(may & ~must, tiles.hasFullWords(0, tiles.size()), bytes, listed())
        ? ResidentCodes.of(this, -1L, codes, rawWords)
        : ResidentList.of(this);
  }

  private Node part(int chunk) {
    long own = Entries.chunkOf(Entries.TILES * chunk);
    Node same = copied[chunk];
    if (same != null && same.may == (may & own) && same.must == (must & own)) {
      return same;
    }
    return (may & ~must & own) == 0
        ? Branch.EMPTY
        : ResidentCodes.of(this, own, chunkCodes[chunk], chunkRawWords[chunk]);
  }

  /** Drops all that it holds. */
  void clear() {
    may = 0;
    must = 0;
    flat = 0;
    members = 0;
    tileMay = 0;
    tileMust = 0;
    words.resize(0);
    tiles.clear();
    for (int chunk = 0; chunk < ChunkedSpan.CHUNKS; chunk++) {
      chunkCodes[chunk] = 0;
      chunkRawWords[chunk] = 0;
      chunkMembers[chunk] = 0;
      chunkEdges[chunk] = 0;
      copied[chunk] = null;
    }
  }
}
