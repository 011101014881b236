package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Workspace;

/**
 * Tests for a key in a set. It asks the set about each row, until it has seen enough of them to
 * repay a {@link KeyTable}.
 */
abstract class MemberTest extends KeyTest {
  /** A step of filling a table takes this many times less than asking the set. */
  private static final int STEPS_PER_ROW = 8;

  final KeyTable table = new KeyTable();
  private long seen;
  private boolean filled;

  MemberTest(Tree tree) {
    super(tree);
  }

  abstract boolean contains(long key);

  /** Returns about how many words and keys {@link #fill} would write. */
  abstract long fillingSteps();

  /** Fills the table. */
  abstract void fill();

  @Override
  void sift(Stretch stretch, long[] words, int rows, LaneMemory memory) {
    seen += rows;
    if (!filled && STEPS_PER_ROW * seen >= fillingSteps()) {
      fill();
      filled = true;
    }
    super.sift(stretch, words, rows, memory);
  }

  @Override
  final void scan(long row, int rows, long[] words, int at, Workspace space) {
    if (filled && values.narrow && values.bounds == null && table.takesInts()) {
      values.zone(row).read(row, rows, space.ints, space);
      table.test(space.ints, words, at, Words.needed(rows));
    } else {
      super.scan(row, rows, words, at, space);
    }
  }

  @Override
  final void test(long[] keys, long[] words, int at, int count, Workspace space) {
    if (filled) {
      table.test(keys, space.ints, words, at, count);
      return;
    }
    for (int word = 0; word < count; word++) {
      for (long rest = words[at + word]; rest != 0; rest &= rest - 1) {
        if (!contains(keys[64 * word + Long.numberOfTrailingZeros(rest)])) {
          words[at + word] ^= Long.lowestOneBit(rest);
        }
      }
    }
  }

  @Override
  double cost() {
    return 0.5 + readCost(values);
  }

  @Override
  void clear() {
    super.clear();
    table.trim();
    seen = 0;
    filled = false;
  }
}
