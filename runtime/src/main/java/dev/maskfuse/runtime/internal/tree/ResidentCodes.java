package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;

/** A coded span on the heap. */
final class ResidentCodes extends CodedSpan {
  private static final long[] NO_WORDS = {};

  private final long[] flatWords;
  private final long[] longs;
  private final char[] chars;

  /** The arrays of a span that is being made, which have room for its tables. */
  static final class Draft {
    final long[] flatWords;
    final long[] longs;
    final char[] chars;

    private final long may;
    private final long must;
    private final long flat;
    private final int rawWords;
    private final TileTable table;
    private final int firstRank;
    private final int tiles;

    /** Takes the summaries of a span whose open tiles are in a table, from some rank on. */
    Draft(
        long may,
        long must,
        long flat,
        long[] flatWords,
        int codes,
        int rawWords,
        TileTable table,
        int firstRank) {
      this.may = may;
      this.must = must;
      this.flat = flat;
      this.flatWords = flatWords;
      this.rawWords = rawWords;
      this.table = table;
      this.firstRank = firstRank;
      tiles = Long.bitCount(may & ~must);
      longs =
          new long
              [rawWords + (table.hasFullWords(firstRank, firstRank + tiles) ? 2 * tiles : tiles)];
      chars = new char[codes + 2 * tiles];
    }

    /** Writes the tables after the codes and the raw words, and returns the span. */
    ResidentCodes finish() {
      int code = 0;
      int members = 0;
      long rest = may & ~must;
      for (int k = 0, at = chars.length - 2 * tiles; k < tiles; k++, rest &= rest - 1) {
        long open = table.openWords(firstRank + k);
        members += table.members(firstRank + k);
        chars[at++] = (char) code;
        chars[at++] = (char) members;
        code += (flat & rest & -rest) == 0 ? Long.bitCount(open) : 0;
        longs[rawWords + k] = open;
        if (rawWords + tiles < longs.length) {
          longs[rawWords + tiles + k] = table.fullWords(firstRank + k);
        }
      }
      assert code == chars.length - 2 * tiles;
      return new ResidentCodes(this, members);
    }
  }

  private ResidentCodes(Draft draft, int members) {
    super(draft.may, draft.must, members, draft.flat, draft.rawWords);
    flatWords = draft.flatWords;
    longs = draft.longs;
    chars = draft.chars;
  }

  /**
   * Encodes consecutive tiles of the span that a writer holds, which need so many codes and raw
   * words.
   */
  static ResidentCodes of(SpanWriter from, long tiles, int codes, int rawWords) {
    long flat = from.flat & tiles;
    int firstRank = Long.bitCount(from.may & ~from.must & ~tiles & (tiles - 1));
    long[] flatWords = flat == 0 ? NO_WORDS : new long[64 * Long.bitCount(flat)];
    Draft draft =
        new Draft(
            from.may & tiles,
            from.must & tiles,
            flat,
            flatWords,
            codes,
            rawWords,
            from.tiles,
            firstRank);
    long[] words = from.words.array();
    int next = 0;
    int rank = 0;
    for (; rank < firstRank; rank++) {
      next += Long.bitCount(from.tiles.openWords(rank));
    }
    int code = 0;
    int raw = 0;
    int offset = 0;
    for (long rest = draft.may & ~draft.must; rest != 0; rest &= rest - 1, rank++) {
      long open = from.tiles.openWords(rank);
      int end = next + Long.bitCount(open);
      if ((flat & rest & -rest) != 0) {
        Words.spread(words, next, open, from.tiles.fullWords(rank), flatWords, offset);
        offset += 64;
      } else {
        raw = WordCodes.encode(words, next, end, draft.chars, code, draft.longs, raw);
        code += end - next;
      }
      next = end;
    }
    return draft.finish();
  }

  @Override
  public int longCount() {
    return longs.length;
  }

  @Override
  public long longAt(int index) {
    return longs[index];
  }

  @Override
  public int charCount() {
    return chars.length;
  }

  @Override
  public char charAt(int index) {
    return chars[index];
  }

  @Override
  public long flatWord(int index) {
    return flatWords[index];
  }

  @Override
  long[] copyFlatWords() {
    return flatTiles == 0 ? NO_WORDS : flatWords.clone();
  }

  @Override
  void copyChars(int from, char[] target, int at, int count) {
    System.arraycopy(chars, from, target, at, count);
  }

  @Override
  void copyLongs(int from, long[] target, int at, int count) {
    System.arraycopy(longs, from, target, at, count);
  }

  @Override
  char[] codes(long tiles, TileSink sink) {
    return chars;
  }

  @Override
  long[] rawWords(TileSink sink) {
    return longs;
  }

  @Override
  void sendFlat(int first, int count, TileSink sink) {
    sink.words(first, count, flatWords, flatOffset(first));
  }

  @Override
  public long decode(int index) {
    return WordCodes.decode(chars[index], longs);
  }

  @Override
  public long flat() {
    return flatTiles;
  }

  @Override
  public long[] words(long row) {
    return flatWords;
  }

  @Override
  public int offset(long row) {
    return flatOffset((int) (row >>> Blocks.SPAN));
  }

  @Override
  protected long sizeInBytes() {
    return 56
        + arraySize(8L * longs.length)
        + arraySize(2L * chars.length)
        + (flatTiles == 0 ? 0 : arraySize(8L * flatWords.length));
  }
}
