package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;

/**
 * Tests for a key from {@link #min} to {@link #max}, which is not empty, and is narrow if the keys
 * are.
 */
final class IntervalTest extends KeyTest {
  /**
   * From this many candidates in a word, an {@link IntervalScan} beats picking; see {@code
   * ColumnBench}.
   */
  private static final int DENSE_ROWS = 5;

  /** A list of up to this many picked keys is tested alone, and not as a whole word. */
  private static final int FEW_KEYS = 16;

  long min;
  long max;

  IntervalTest(CriterionTree tree) {
    super(tree);
  }

  IntervalTest of(Values tested, long least, long greatest) {
    assert least <= greatest;
    values = tested;
    min = least;
    max = greatest;
    return this;
  }

  @Override
  Verdict judge(long least, long greatest) {
    if (greatest < min || max < least) {
      return Verdict.NONE;
    }
    return min <= least && greatest <= max ? Verdict.ALL : Verdict.SOME;
  }

  @Override
  void sift(Stretch stretch, long[] words, int rows, LaneMemory memory) {
    Zone zone = values.zone(stretch.start);
    if (zone.intervalsPerRead() > 0) {
      zone.between(stretch, words, min, max, memory.space);
    } else if (stretch.consecutive && rows >= DENSE_ROWS * stretch.size() && !values.fallible) {
      int done = IntervalScan.between(values, stretch, words, min, max, memory.space);
      scan(stretch, stretch.from + done, words, memory.space);
    } else {
      super.sift(stretch, words, rows, memory);
    }
  }

  @Override
  void scan(long row, int rows, long[] words, int at, Workspace space) {
    if (!values.narrow) {
      super.scan(row, rows, words, at, space);
      return;
    }
    values.zone(row).read(row, rows, space.ints, space);
    for (int i = 0; i < Words.needed(rows); i++) {
      words[at + i] &= Keys.within(space.ints, 64 * i, (int) min, (int) max);
    }
  }

  @Override
  void test(long[] keys, long[] words, int at, int count, Workspace space) {
    for (int i = 0; i < count; i++) {
      long word = words[at + i];
      words[at + i] =
          word >>> FEW_KEYS == 0
              ? testEach(keys, 64 * i, word)
              : word & Keys.within(keys, 64 * i, min, max);
    }
  }

  private long testEach(long[] keys, int from, long word) {
    long passing = 0;
    for (int i = 0; word >>> i != 0; i++) {
      passing |= (Long.compareUnsigned(keys[from + i] - min, max - min) <= 0 ? 1L : 0) << i;
    }
    return word & passing;
  }

  @Override
  double cost() {
    return values.bounds != null ? 0.06 : values.narrow ? 0.15 : 0.4 + 2 * readCost(values);
  }
}
