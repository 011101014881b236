package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.Optional;

/** A coded span whose arrays lie in a mapped file: the flat words, the longs and the chars. */
public final class MappedCodes extends CodedSpan {
  /**
   * What is known of a span before its arrays are read.
   *
   * @param longs the number of longs, and {@code chars} that of chars
   */
  public record Header(
      long may, long must, long flat, int members, int rawWords, int longs, int chars) {}

  /** Views of the same bytes, which all the spans of a plane share. */
  private final LongBuffer longs;

  private final CharBuffer chars;
  private final int firstFlat;
  private final int firstLong;
  private final int longCount;
  private final int firstChar;
  private final int charCount;

  /**
   * Reads arrays that start at some index of the longs. It is sound if it has no {@link #fault}.
   */
  public MappedCodes(Header header, LongBuffer longs, CharBuffer chars, int first) {
    super(header.may, header.must, header.members, header.flat, header.rawWords);
    this.longs = longs;
    this.chars = chars;
    firstFlat = first;
    firstLong = first + 64 * Long.bitCount(flatTiles);
    longCount = header.longs;
    firstChar = (firstLong + longCount) * (Long.BYTES / Character.BYTES);
    charCount = header.chars;
  }

  /** Returns how the arrays break the layout, if they do. */
  public Optional<String> fault() {
    int code = 0;
    int raw = 0;
    int members = 0;
    for (long rest = open(); rest != 0; rest &= rest - 1) {
      int tile = Long.numberOfTrailingZeros(rest);
      int rank = rank(tile);
      long open = openWords(rank);
      long full = fullWords(rank);
      int end = Blocks.has(flatTiles, tile) ? code : code + Long.bitCount(open);
      if ((open & full) != 0
          || (open | full) == 0
          || full == -1L
          || firstCode(rank) != code
          || end > codes()) {
        return Optional.of("the tables of a tile disagree");
      }
      int count =
          Blocks.has(flatTiles, tile) ? countFlat(tile, open, full) : 64 * Long.bitCount(full);
      for (; code < end; code++) {
        boolean isRaw = charAt(code) >= WordCodes.RAW;
        if (isRaw && (raw == rawWords || charAt(code) != WordCodes.RAW + raw++)) {
          return Optional.of("a code is not that of the next raw word");
        }
        long word = decode(code);
        if (word == 0 || word == -1L || WordCodes.isRaw(word) != isRaw) {
          return Optional.of("a word is empty, full, or raw although it has a code");
        }
        count += Long.bitCount(word);
      }
      if (count != members(rank)) {
        return Optional.of("the words of a tile do not match its tables");
      }
      members += count;
    }
    return code == codes()
            && raw == rawWords
            && members + Blocks.rows(must, Blocks.SPAN) == storedCount(-1L, Blocks.SPAN)
        ? Optional.empty()
        : Optional.of("the tiles of a span do not add up to its totals");
  }

  /** Returns the members of a flat tile, or -1 if it does not have some summaries. */
  private int countFlat(int tile, long open, long full) {
    int count = 0;
    long some = 0;
    long lacking = 0;
    for (int i = 0, first = flatOffset(tile); i < 64; i++) {
      long word = flatWord(first + i);
      count += Long.bitCount(word);
      some |= (word | -word) >>> 63 << i;
      lacking |= (~word | (word + 1)) >>> 63 << i;
    }
    return (some & lacking) == open && ~lacking == full ? count : -1;
  }

  @Override
  public int longCount() {
    return longCount;
  }

  @Override
  public long longAt(int index) {
    return longs.get(firstLong + index);
  }

  @Override
  public int charCount() {
    return charCount;
  }

  @Override
  public char charAt(int index) {
    return chars.get(firstChar + index);
  }

  @Override
  public long flatWord(int index) {
    return longs.get(firstFlat + index);
  }

  @Override
  long[] copyFlatWords() {
    long[] words = new long[firstLong - firstFlat];
    longs.get(firstFlat, words);
    return words;
  }

  @Override
  void copyChars(int from, char[] target, int at, int count) {
    chars.get(firstChar + from, target, at, count);
  }

  @Override
  void copyLongs(int from, long[] target, int at, int count) {
    longs.get(firstLong + from, target, at, count);
  }

  @Override
  char[] codes(long tiles, TileSink sink) {
    int from = firstCode(rank(Long.numberOfTrailingZeros(tiles)));
    int last = rank(63 - Long.numberOfLeadingZeros(tiles));
    int to = firstCode(last) + Long.bitCount(openWords(last));
    char[] copy = sink.charBuffer(to);
    copyChars(from, copy, from, to - from);
    return copy;
  }

  @Override
  long[] rawWords(TileSink sink) {
    long[] copy = sink.rawBuffer(rawWords);
    copyLongs(0, copy, 0, rawWords);
    return copy;
  }

  @Override
  void sendFlat(int first, int count, TileSink sink) {
    sink.words(first, count, longs, firstFlat + flatOffset(first));
  }

  @Override
  public long decode(int index) {
    return WordCodes.decode(charAt(index), longs, firstLong);
  }

  @Override
  boolean isMapped() {
    return true;
  }

  @Override
  protected long sizeInBytes() {
    return 72;
  }
}
