package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/** A resident span with so few members or runs that lists of them are much the smallest form. */
final class ListedSpan extends ChunkedSpan {
  /** The most chars, near enough, that such a span may have. It bounds the cost of a count. */
  static final int MAX_CHARS = 4096;

  private static final int RUNS = 1 << 15;

  /**
   * For each chunk the index at which its {@link Entries} end, plus {@link #RUNS} if they are runs,
   * and then the entries. They leave out the full tiles.
   */
  private final char[] chars;

  private ListedSpan(SpanWriter from, char[] chars) {
    super(from.may, from.must, from.members);
    this.chars = chars;
  }

  /** Lists the span that a writer holds. */
  static ListedSpan of(SpanWriter span) {
    char[] list = span.listBuffer();
    long[] words = span.words.array();
    int size = CHUNKS;
    int rank = 0;
    int next = 0;
    for (int chunk = 0; chunk < CHUNKS; chunk++) {
      boolean runs = span.prefersRuns(chunk);
      int first = size;
      for (int rest = (char) ((span.may & ~span.must) >>> (Entries.TILES * chunk));
          rest != 0;
          rest &= rest - 1, rank++) {
        int start = Integer.numberOfTrailingZeros(rest) << Blocks.SPAN;
        long full = span.fullWords(rank);
        for (long some = span.openWords(rank) | full; some != 0; ) {
          int i = Long.numberOfTrailingZeros(some);
          int row = start + 64 * i;
          if (runs && Blocks.has(full, i)) {
            size = addRun(list, first, size, row, 64 * Blocks.stretch(full, i));
            some &= ~Blocks.run(full, i);
          } else {
            long word = Blocks.has(full, i) ? -1L : words[next++];
            size = runs ? addRuns(list, first, size, row, word) : addValues(list, size, row, word);
            some &= some - 1;
          }
        }
      }
      list[chunk] = (char) (runs ? RUNS + size : size);
    }
    return new ListedSpan(span, Arrays.copyOf(list, size));
  }

  private static int addValues(char[] list, int size, int row, long word) {
    for (; word != 0; word &= word - 1) {
      list[size++] = (char) (row + Long.numberOfTrailingZeros(word));
    }
    return size;
  }

  private static int addRuns(char[] list, int first, int size, int row, long word) {
    while (word != 0) {
      int bit = Long.numberOfTrailingZeros(word);
      long run = Blocks.run(word, bit);
      size = addRun(list, first, size, row + bit, Long.bitCount(run));
      word &= ~run;
    }
    return size;
  }

  private static int addRun(char[] list, int first, int size, int row, int length) {
    if (size > first && list[size - 2] + list[size - 1] + 1 == row) {
      list[size - 1] = (char) (list[size - 1] + length);
      return size;
    }
    list[size] = (char) row;
    list[size + 1] = (char) (length - 1);
    return size + 2;
  }

  private boolean isRuns(int chunk) {
    return chars[chunk] >= RUNS;
  }

  private int from(int chunk) {
    return chunk == 0 ? CHUNKS : to(chunk - 1);
  }

  private int to(int chunk) {
    return chars[chunk] & (RUNS - 1);
  }

  @Override
  protected int entries(int chunk) {
    return (to(chunk) - from(chunk)) >>> (isRuns(chunk) ? 1 : 0);
  }

  /** Nearly all such spans are sparse throughout. */
  @Override
  public long markable() {
    return isSparse(chars.length - CHUNKS, open()) ? -1L : super.markable();
  }

  /** Whole lists need no searches, which would cost more than reading a few entries does. */
  @Override
  public void send(long tiles, TileSink sink) {
    if (sink.order == TileSink.Order.OWN_TILES || (open() & ~tiles) != 0) {
      super.send(tiles, sink);
      return;
    }
    for (int chunk = 0, from = CHUNKS; from != chars.length; from = to(chunk++)) {
      Entries.sendAll(chunk, isRuns(chunk), chars, from, to(chunk), sink);
    }
  }

  @Override
  protected void send(int chunk, int tiles, TileSink sink) {
    Entries.send(chunk, isRuns(chunk), chars, from(chunk), to(chunk), tiles, sink);
  }

  @Override
  protected int count(int chunk, int lo, int hi) {
    return Entries.count(isRuns(chunk), chars, from(chunk), to(chunk), lo, hi);
  }

  @Override
  long word(int row) {
    int chunk = row / Entries.ROWS;
    return Entries.word(isRuns(chunk), chars, from(chunk), to(chunk), row % Entries.ROWS & -64);
  }

  @Override
  boolean isResident() {
    return true;
  }

  @Override
  protected long sizeInBytes() {
    return 40 + arraySize(2L * chars.length);
  }
}
