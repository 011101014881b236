package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Builds a RoaringBitmap a container at a time. Each container takes the smallest serialised form,
 * and the run form only where that is strictly smallest, so the result depends on the rows alone.
 */
public final class RoaringWriter implements RowSink {
  /** A container with more runs than this repays 8 KB of words. */
  private static final int FEW_RUNS = 64;

  private static final long[] NO_WORDS = {};

  private final RoaringBitmap bitmap = new RoaringBitmap();

  /** The current container's runs, until the writer has words. */
  private @Nullable RunList few;

  /** The current container's bits, all of which lie in {@code words[first, end)}. */
  private long[] words = NO_WORDS;

  private int first;
  private int end;
  private int key;

  /** Starts with no members. */
  public RoaringWriter() {}

  @Override
  public void addRun(long from, long to) {
    while (from < to) {
      if (from % Entries.ROWS == 0 && to - from >= Entries.ROWS) {
        flush();
        bitmap.append((char) (from >>> Entries.SHIFT), Container.rangeOfOnes(0, Entries.ROWS));
        from += Entries.ROWS;
      } else if (words.length == 0) {
        long base = from & -Entries.ROWS;
        enter(from);
        addFew(from - base, Math.min(Entries.ROWS, to - base));
        from = base + Entries.ROWS;
      } else {
        long row = from & -64;
        addWord(row, Ranges.word(from, to, row));
        from = row + 64;
      }
    }
  }

  private void addFew(long from, long to) {
    RunList runs = few == null ? new RunList() : few;
    runs.add(from, to);
    few = runs;
    if (runs.size() > FEW_RUNS) {
      few = null;
      words = new long[Entries.WORDS];
      long base = (long) key << Entries.SHIFT;
      runs.forEach(0, Entries.ROWS, (start, stop) -> addRun(base + start, base + stop));
    }
  }

  @Override
  public void addWord(long row, long word) {
    while (word != 0 && words.length == 0) {
      long run = Blocks.firstRun(word);
      long start = row + Long.numberOfTrailingZeros(run);
      addRun(start, start + Long.bitCount(run));
      word ^= run;
    }
    if (word != 0) {
      enter(row);
      int index = (int) (row % Entries.ROWS) / 64;
      first = end == 0 ? index : first;
      words[index] |= word;
      end = index + 1;
    }
  }

  private void enter(long row) {
    if (row >>> Entries.SHIFT != key) {
      flush();
      key = (int) (row >>> Entries.SHIFT);
    }
  }

  /** Returns the bitmap, and ends the use of this writer. */
  public RoaringBitmap build() {
    flush();
    return bitmap;
  }

  private void flush() {
    if (few != null) {
      bitmap.append((char) key, toContainer(few));
      few = null;
    } else if (end > 0) {
      bitmap.append((char) key, toContainer());
      Arrays.fill(words, first, end, 0);
      end = 0;
    }
  }

  private static boolean runsAreSmallest(int runs, int members) {
    return 2 + 4 * runs < 2 * Math.min(members, PortableRoaring.MAX_ARRAY);
  }

  private static Container toContainer(RunList runs) {
    int members = (int) runs.count(0, Entries.ROWS);
    boolean asRuns = runsAreSmallest(runs.size(), members);
    char[] content = new char[asRuns ? 2 * runs.size() : members];
    long[] packed = runs.packed();
    for (int i = 0, size = 0; i < runs.size(); i++) {
      long start = RunList.start(packed[i]);
      if (asRuns) {
        content[size++] = (char) start;
        content[size++] = (char) (RunList.end(packed[i]) - start - 1);
      } else {
        for (long row = start; row < RunList.end(packed[i]); row++) {
          content[size++] = (char) row;
        }
      }
    }
    return asRuns ? new RunContainer(content, runs.size()) : new ArrayContainer(content);
  }

  private Container toContainer() {
    int members = Words.countFew(words, first, end);
    int runs = 0;
    long carry = 0;
    for (int i = first; i < end; i++) {
      runs += Long.bitCount(words[i] & ~(words[i] << 1 | carry));
      carry = words[i] >>> 63;
    }
    if (runsAreSmallest(runs, members)) {
      return toRuns(runs);
    }
    return members <= PortableRoaring.MAX_ARRAY
        ? toValues(members)
        : new BitmapContainer(words.clone(), members);
  }

  private Container toRuns(int runs) {
    CharBuffer pairs = CharBuffer.allocate(2 * runs);
    RunJoiner joiner =
        new RunJoiner((from, to) -> pairs.put((char) from).put((char) (to - from - 1)));
    for (int i = first; i < end; i++) {
      joiner.addWord(64L * i, words[i]);
    }
    joiner.finish();
    return new RunContainer(pairs.array(), runs);
  }

  private Container toValues(int members) {
    char[] values = new char[members];
    int size = 0;
    for (int i = first; i < end; i++) {
      for (long word = words[i]; word != 0; word &= word - 1) {
        values[size++] = (char) (64 * i + Long.numberOfTrailingZeros(word));
      }
    }
    return new ArrayContainer(values);
  }
}
