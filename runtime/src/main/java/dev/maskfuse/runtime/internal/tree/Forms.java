package dev.maskfuse.runtime.internal.tree;

/**
 * Chooses the forms of tiles and spans, from their rows alone. An instance measures one open tile
 * after another.
 */
final class Forms {
  /** A span with no more members than this is never split, since each takes under four bytes. */
  static final int NEVER_SPLIT_MEMBERS = 3_000;

  /** The fewest chars that a list of a flat tile can have: three for each of 44 raw words. */
  private static final int LEAST_FLAT_CHARS = 132;

  /** A tile whose codes and raw words would take this many bytes is stored flat, in 512. */
  private static final int FLAT_BYTES = 440;

  /** So is one that takes this many chars in a list, as RoaringBitmap would hold it. */
  private static final int FLAT_CHARS = 190;

  /** The most chars, near enough, in a listed span. It bounds the cost of a count. */
  private static final int MAX_LISTED_CHARS = 4096;

  /** Codes are quicker than lists, and are used up to this share of RoaringBitmap's heap. */
  private static final int CODED_PERCENT = 145;

  /** What RoaringBitmap takes for a container, beside its values. */
  private static final int CONTAINER_BYTES = 46;

  /** A span whose words take more bytes than this is split. It bounds what an edit copies. */
  private static final int MAX_UNSPLIT_BYTES = 12_000;

  /** The tile's members, about twice its runs, and its words that have no code. */
  int members;

  int edges;
  int rawWords;
  boolean isFlat;

  /** Takes a tile's summaries, and part of an array that has its open words and no others. */
  void measure(long open, long full, long[] words, int from, int to) {
    int count = 64 * Long.bitCount(full);
    // Edges between an open word and its neighbours are few, and are left out.
    int changes = Long.bitCount((full ^ (full << 1)) & ~(open | open << 1 | 1));
    int raw = 0;
    for (int i = from; i < to; i++) {
      int own = Long.bitCount(words[i]);
      int inner = WordCodes.edges(words[i]);
      count += own;
      changes += inner;
      raw += WordCodes.isRaw(own, inner);
    }
    members = count;
    edges = changes;
    rawWords = raw;
    isFlat = isFlat(Long.bitCount(open), raw, Math.min(count, changes));
  }

  /** Returns whether a tile is flat, given the chars that a list of it would have. */
  static boolean isFlat(int openWords, int rawWords, int chars) {
    return wordBytes(openWords, rawWords, 0) >= FLAT_BYTES || chars >= FLAT_CHARS;
  }

  /** Returns whether the list of a chunk is of runs. */
  static boolean prefersRuns(int edges, int members) {
    return edges + 1 < members;
  }

  /** Returns the bytes of some codes, raw words and flat tiles. */
  static int wordBytes(int codes, int rawWords, long flat) {
    return 2 * codes + 8 * rawWords + 512 * Long.bitCount(flat);
  }

  /** Returns a number of chars that lists of the same are sure to reach. */
  static int leastChars(int codes, int rawWords, long flat) {
    return codes + 2 * rawWords + LEAST_FLAT_CHARS * Long.bitCount(flat);
  }

  static boolean isSplit(int wordBytes) {
    return wordBytes > MAX_UNSPLIT_BYTES;
  }

  /**
   * Returns whether a span that is not split is coded, given the chars that its lists would have.
   */
  static boolean isCoded(long openTiles, boolean hasFullWords, int wordBytes, int chars) {
    int coded = 88 + (hasFullWords ? 20 : 12) * Long.bitCount(openTiles) + wordBytes;
    int roaring = 2 * chars;
    for (int tile = 0; tile < 64; tile += Entries.TILES) {
      roaring += (openTiles & Entries.chunkOf(tile)) == 0 ? 0 : CONTAINER_BYTES;
    }
    return chars > MAX_LISTED_CHARS || 100 * coded <= CODED_PERCENT * roaring;
  }
}
