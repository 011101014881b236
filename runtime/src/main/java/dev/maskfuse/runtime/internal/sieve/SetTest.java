package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.Bounds;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/** Tests for one of some sorted and distinct keys. */
final class SetTest extends MemberTest {
  /** The most keys for which it keeps room between calls. */
  private static final int KEPT = 1024;

  private static final long[] NO_KEYS = {};

  private long[] own = NO_KEYS;
  private long[] keys = NO_KEYS;
  private int size;

  SetTest(CriterionTree tree) {
    super(tree);
  }

  /** Borrows the first keys of an array, of which there is at least one. */
  SetTest of(Values tested, long[] sorted, int count) {
    assert count > 0;
    values = tested;
    keys = sorted;
    size = count;
    return this;
  }

  /** Copies its keys, so that their array can be reused. */
  void detach() {
    own = own.length < size ? new long[size] : own;
    System.arraycopy(keys, 0, own, 0, size);
    keys = own;
  }

  @Override
  Verdict judge(long least, long greatest) {
    int inside = Keys.rank(keys, size, greatest, true) - Keys.rank(keys, size, least, false);
    return inside == 0 ? Verdict.NONE : inside - 1 == greatest - least ? Verdict.ALL : Verdict.SOME;
  }

  /**
   * Takes a few intervals of keys one by one, where the zone tests those without reading its rows.
   */
  @Override
  void sift(Stretch stretch, long[] words, int rows, LaneMemory memory) {
    Zone zone = values.zone(stretch.start);
    Bounds bounds = values.bounds;
    int from =
        bounds == null
            ? 0
            : Keys.rank(keys, size, bounds.least(stretch.start, Blocks.GROUP), false);
    int to =
        bounds == null
            ? size
            : Keys.rank(keys, size, bounds.greatest(stretch.start, Blocks.GROUP), true);
    int reached = from;
    for (int intervals = 0; reached < to && intervals < zone.intervalsPerRead(); intervals++) {
      reached = endOfInterval(reached, to);
    }
    if (reached < to) {
      super.sift(stretch, words, rows, memory);
      return;
    }
    long[] candidates = memory.push(words);
    long[] passing = memory.push(words);
    stretch.clear(words);
    for (int first = from; first < to; first = endOfInterval(first, to)) {
      System.arraycopy(candidates, stretch.from, passing, stretch.from, stretch.size());
      zone.between(stretch, passing, keys[first], keys[endOfInterval(first, to) - 1], memory.space);
      for (int i = stretch.from, end = stretch.to; i < end; i++) {
        words[i] |= passing[i];
      }
    }
    memory.pop(2);
  }

  /** Returns the index after the keys that run on from one without a gap. */
  private int endOfInterval(int first, int limit) {
    int last = first;
    for (int step = Integer.highestOneBit(limit - first); step > 0; step >>= 1) {
      if (step < limit - last && keys[last + step] - keys[last] == step) {
        last += step;
      }
    }
    return last + 1;
  }

  @Override
  boolean contains(long key) {
    return Arrays.binarySearch(keys, 0, size, key) >= 0;
  }

  @Override
  long fillingSteps() {
    return KeyTable.steps(keys[size - 1] - keys[0], size);
  }

  @Override
  long tableBytes() {
    return KeyTable.bytes(keys[size - 1] - keys[0], size);
  }

  @Override
  void fill() {
    table.fill(keys, size);
  }

  @Override
  double cost() {
    return values.bounds == null ? super.cost() : Math.min(super.cost(), 0.04 * size);
  }

  @Override
  void clear() {
    super.clear();
    own = own.length > KEPT ? NO_KEYS : own;
    keys = NO_KEYS;
  }
}
