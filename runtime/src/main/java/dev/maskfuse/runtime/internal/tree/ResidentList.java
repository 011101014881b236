package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.CharBuffer;
import java.util.Arrays;

/** A listed span on the heap. */
final class ResidentList extends ListedSpan {
  /** The bounds, and then the entries. */
  private final char[] chars;

  ResidentList(long may, long must, int members, char[] chars) {
    super(may, must, members);
    this.chars = chars;
  }

  /** Lists the span that a writer holds. */
  static ResidentList of(SpanWriter span) {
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
        long full = span.tiles.fullWords(rank);
        for (long some = span.tiles.openWords(rank) | full; some != 0; ) {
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
    assert size < RUNS : "A bound would be taken for the mark of runs";
    return new ResidentList(span.may, span.must, span.members, Arrays.copyOf(list, size));
  }

  static int addValues(char[] list, int size, int row, long word) {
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

  @Override
  int bound(int chunk) {
    return chars[chunk];
  }

  @Override
  char[] chars(int from, int to, TileSink sink) {
    return chars;
  }

  @Override
  public CharBuffer list(int chunk) {
    return CharBuffer.wrap(chars, from(chunk), size(chunk));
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
  public int nextInTile(int row) {
    int chunk = row / Entries.ROWS;
    return Entries.nextInTile(isRuns(chunk), chars, from(chunk), to(chunk), row);
  }

  @Override
  protected long sizeInBytes() {
    return 40 + arraySize(2L * chars.length);
  }
}
