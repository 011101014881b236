package dev.maskfuse.runtime.internal.tree;

import java.nio.LongBuffer;

/**
 * Sixteen bits that stand for a word which is neither empty nor full.
 *
 * <p>The low twelve are two positions, {@code a} above {@code b}. If {@code a <= b} the word is the
 * run from one to the other, and otherwise it is those two bits. The next bit complements it. A
 * code from {@link #RAW} on is the index of a word that is stored whole.
 */
final class WordCodes {
  private static final int RAW_SHIFT = 13;

  static final int RAW = 1 << RAW_SHIFT;

  private static final int COMPLEMENT = 1 << 12;
  private static final long[] WORDS = new long[RAW];

  static {
    for (int code = 0; code < COMPLEMENT; code++) {
      int a = code >>> 6;
      WORDS[code] = a <= (code & 63) ? (2L << code) - (1L << a) : 1L << a | 1L << code;
      WORDS[COMPLEMENT + code] = ~WORDS[code];
    }
  }

  private WordCodes() {}

  /** Returns a word, given the span's raw ones. */
  static long decode(int code, long[] raw) {
    return (code < RAW ? WORDS : raw)[code & (RAW - 1)];
  }

  /** Does the same for raw words that start at an index, where there is at least one long. */
  static long decode(int code, LongBuffer raw, int first) {
    int index = code & (RAW - 1);
    int isRaw = (RAW - 1 - code) >> 31;
    return (WORDS[index] & ~isRaw) | (raw.get(first + (index & isRaw)) & isRaw);
  }

  /** Adds a distance to the index in each of some codes that has one. */
  static void moveRawWords(char[] codes, int from, int to, int distance) {
    for (int i = from; i < to; i++) {
      codes[i] = (char) (codes[i] + (codes[i] >>> RAW_SHIFT) * distance);
    }
  }

  /** Returns the number of bits that differ from the one below. */
  static int edges(long word) {
    return Long.bitCount((word ^ (word << 1)) >>> 1);
  }

  /** Returns 1 if a word with so many members and {@link #edges} has no code, and otherwise 0. */
  static int isRaw(int members, int edges) {
    return ((2 - edges) & (2 - members) & (members - 62)) >>> 31;
  }

  static boolean isRaw(long word) {
    return isRaw(Long.bitCount(word), edges(word)) != 0;
  }

  /**
   * Writes the codes of some open words from one index on, and the raw ones from another. Returns
   * the index after the last raw word, at which it may write too.
   */
  static int encode(long[] words, int from, int to, char[] codes, int code, long[] raws, int raw) {
    for (int i = from; i < to; i++) {
      long word = words[i];
      int members = Long.bitCount(word);
      int edges = edges(word);
      int isRaw = isRaw(members, edges);
      int own = encode(word, members, edges);
      codes[code++] = (char) (own ^ ((own ^ (RAW + raw)) & -isRaw));
      raws[raw] = word;
      raw += isRaw;
    }
    return raw;
  }

  /** Returns the code of a word that has one. It does not branch, since the forms come mixed. */
  static int encode(long word, int members, int edges) {
    int twoBits = (2 - edges) >> 31;
    int flips = (twoBits & ((31 - members) >> 31)) | (~twoBits & -(int) (word & word >>> 63));
    long plain = word ^ flips;
    int low = Long.numberOfTrailingZeros(plain);
    int high = 63 - Long.numberOfLeadingZeros(plain);
    int swap = (low ^ high) & twoBits;
    return (flips & COMPLEMENT) | (low ^ swap) << 6 | (high ^ swap);
  }
}
