package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.Bounds;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;

/** Tests for a key that is less than another lane's, equal to it, or either. */
final class PairTest extends KeyTest {
  private Values others = NO_VALUES;
  private boolean ifLess;
  private boolean ifEqual;
  private boolean doubles;

  PairTest(CriterionTree tree) {
    super(tree);
  }

  PairTest of(Values left, Values right, boolean less, boolean equal, boolean areDoubles) {
    values = left;
    others = right;
    ifLess = less;
    ifEqual = equal;
    doubles = areDoubles;
    return this;
  }

  @Override
  Verdict judge(Bounds left, long row, int shift) {
    Bounds right = others.bounds;
    if (right == null) {
      return Verdict.SOME;
    }
    long leftLeast = ordered(left.least(row, shift));
    long leftGreatest = ordered(left.greatest(row, shift));
    long rightLeast = ordered(right.least(row, shift));
    long rightGreatest = ordered(right.greatest(row, shift));
    if (doubles
        && (Keys.reachNaN(leftLeast, leftGreatest) || Keys.reachNaN(rightLeast, rightGreatest))) {
      return Verdict.SOME;
    }
    boolean less = leftLeast < rightGreatest;
    boolean equal = leftLeast <= rightGreatest && rightLeast <= leftGreatest;
    boolean greater = leftGreatest > rightLeast;
    if (!(less && ifLess) && !(equal && ifEqual)) {
      return Verdict.NONE;
    }
    return greater || (less && !ifLess) || (equal && !ifEqual) ? Verdict.SOME : Verdict.ALL;
  }

  /** Makes the two zeros equal. */
  private long ordered(long key) {
    return doubles && key == Keys.NEGATIVE_ZERO ? 0 : key;
  }

  @Override
  void scan(long row, int rows, long[] words, int at, Workspace space) {
    others.zone(row).read(row, rows, space.otherKeys, space);
    super.scan(row, rows, words, at, space);
  }

  @Override
  void gather(Picks picks, Workspace space) {
    picks.peek(others, space.otherKeys, space);
    super.gather(picks, space);
  }

  @Override
  void test(long[] keys, long[] words, int at, int count, Workspace space) {
    long[] right = space.otherKeys;
    if (doubles) {
      dropNaNsAndSigns(keys, words, at, count);
      dropNaNsAndSigns(right, words, at, count);
    }
    // Each answer goes to the sign of a key, in a loop that HotSpot vectorises.
    if (!ifLess) {
      for (int i = 0; i < 64 * count; i++) {
        keys[i] = (keys[i] - right[i]) | (right[i] - keys[i]);
      }
    } else if (ifEqual) {
      less(right, keys, keys, 64 * count);
    } else {
      less(keys, right, keys, 64 * count);
    }
    for (int word = 0; word < count; word++) {
      long signs = 0;
      for (int i = 64 * word + 63; i >= 64 * word; i--) {
        signs = 2 * signs + (keys[i] >>> 63);
      }
      words[at + word] &= ifEqual ? ~signs : signs;
    }
  }

  private static void less(long[] left, long[] right, long[] signs, int count) {
    for (int i = 0; i < count; i++) {
      long difference = left[i] - right[i];
      signs[i] = difference ^ ((left[i] ^ right[i]) & (difference ^ left[i]));
    }
  }

  /** Clears the rows that are NaN, and closes the gap between the zeros. */
  private static void dropNaNsAndSigns(long[] keys, long[] words, int at, int count) {
    for (int word = 0; word < count; word++) {
      words[at + word] &= Keys.within(keys, 64 * word, Keys.LEAST_DOUBLE, Keys.GREATEST_DOUBLE);
    }
    for (int i = 0; i < 64 * count; i++) {
      keys[i] += keys[i] >>> 63;
    }
  }

  @Override
  boolean mayOverflow() {
    return super.mayOverflow() || others.fallible;
  }

  @Override
  void readRow(long row) {
    super.readRow(row);
    others.key(row);
  }

  @Override
  double cost() {
    return 1 + readCost(values) + readCost(others);
  }

  @Override
  void clear() {
    super.clear();
    others = NO_VALUES;
  }
}
