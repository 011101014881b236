package dev.maskfuse.runtime.internal.values;

import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;

/** A zone as runs of equal keys. A constant zone is one run. */
public final class RunZone extends Zone {
  /** The bytes of a run. */
  static final int RUN_BYTES = Character.BYTES + Long.BYTES;

  /** The last row in the zone of each run, in ascending order. */
  public final CharBuffer lasts;

  public final LongBuffer keys;

  /** Takes all of two buffers, which never change. */
  public RunZone(CharBuffer lasts, LongBuffer keys) {
    assert lasts.limit() == keys.limit() && lasts.limit() > 0;
    this.lasts = lasts;
    this.keys = keys;
  }

  RunZone(char[] lasts, long[] keys) {
    this(CharBuffer.wrap(lasts), LongBuffer.wrap(keys));
  }

  private int runOf(int row) {
    int run = 0;
    for (int size = lasts.limit(); size > 1; size -= size / 2) {
      run += (size / 2) & ((lasts.get(run + size / 2 - 1) - row) >> 31);
    }
    return run;
  }

  @Override
  public long key(long row) {
    return keys.get(runOf(local(row)));
  }

  @Override
  public void read(long row, int count, long[] target, Workspace space) {
    int first = local(row);
    for (int at = 0, run = runOf(first); at < count; run++) {
      int end = Math.min(count, lasts.get(run) + 1 - first);
      Arrays.fill(target, at, end, keys.get(run));
      at = end;
    }
  }

  @Override
  void gather(Picks picks, long[] target, Workspace space) {
    int run = 0;
    for (int j = 0; j < picks.size; j++) {
      int row = local(picks.row(j));
      run = lasts.get(run) < row ? seek(run, row) : run;
      target[j] = keys.get(run);
    }
  }

  @Override
  public int intervalsPerRead() {
    return 8;
  }

  @Override
  public void between(Stretch stretch, long[] words, long min, long max, Workspace space) {
    int run = 0;
    for (int i = stretch.from; i < stretch.to; i++) {
      if (words[i] != 0) {
        int row = 64 * stretch.word(i);
        run = lasts.get(run) < row ? seek(run, row) : run;
        long passing = -Keys.within(keys.get(run), min, max);
        for (; endsInside(run, row); run++) {
          long later = -2L << lasts.get(run);
          passing = (passing & ~later) | (-Keys.within(keys.get(run + 1), min, max) & later);
        }
        words[i] &= passing;
      }
    }
  }

  @Override
  boolean sum(Stretch stretch, long[] words, IntegerSum sum, Workspace space) {
    int run = 0;
    int rows = 0;
    for (int i = stretch.from; i < stretch.to; i++) {
      long word = words[i];
      while (word != 0) {
        int first = 64 * stretch.word(i) + Long.numberOfTrailingZeros(word);
        if (lasts.get(run) < first) {
          sum.add(keys.get(run), rows);
          rows = 0;
          run = seek(run, first);
        }
        long later = lasts.get(run) < (first | 63) ? word & -2L << lasts.get(run) : 0;
        rows += Long.bitCount(word & ~later);
        word = later;
      }
    }
    sum.add(keys.get(run), rows);
    return true;
  }

  /** Returns the run of a row that lies after some run. */
  private int seek(int run, int row) {
    return lasts.get(run + 1) < row ? runOf(row) : run + 1;
  }

  /** Returns whether another run follows one in the word that starts at a row. */
  private boolean endsInside(int run, int row) {
    return lasts.get(run) < row + 63 && run + 1 < lasts.limit();
  }

  @Override
  void bound(long row, int count, KeyRange range, Workspace space) {
    for (int run = runOf(local(row)), last = runOf(local(row) + count - 1); run <= last; run++) {
      range.offer(keys.get(run));
    }
  }

  @Override
  long sizeInBytes() {
    return 24 + sizeInBytes(lasts, Character.BYTES) + sizeInBytes(keys, Long.BYTES);
  }
}
