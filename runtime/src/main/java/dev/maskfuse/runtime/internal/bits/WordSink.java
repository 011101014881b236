package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.util.Arrays;

/** ORs rows into an array of words, whose first bit is some row. */
public final class WordSink implements RowSink {
  private final long[] words;
  private final long firstRow;

  /** Writes from {@code firstRow}, a multiple of 64. */
  public WordSink(long[] words, long firstRow) {
    this.words = words;
    this.firstRow = firstRow;
  }

  @Override
  public void addRun(long start, long end) {
    int first = (int) Words.firstTouched(start - firstRow, Blocks.TILE);
    int last = (int) Words.lastTouched(end - firstRow, Blocks.TILE);
    if (first == last) {
      words[first] |= (-1L << start) & (-1L >>> -end);
    } else {
      words[first] |= -1L << start;
      Arrays.fill(words, first + 1, last, -1L);
      words[last] |= -1L >>> -end;
    }
  }

  @Override
  public void addWord(long row, long word) {
    words[WordOutput.index(row - firstRow)] |= word;
  }
}
