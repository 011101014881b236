package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.Bounds;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * Tests for a key in a set. It asks the set about each row, until it has seen enough of them to
 * repay a {@link KeyTable}, and for good if the tree has no room for one.
 */
abstract class MemberTest extends KeyTest {
  /** A step of filling a table takes this many times less than asking the set. */
  private static final int STEPS_PER_ROW = 8;

  final KeyTable table = new KeyTable();
  private long seen;
  private boolean filled;

  MemberTest(CriterionTree tree) {
    super(tree);
  }

  abstract boolean contains(long key);

  /** Returns about how many words and keys {@link #fill} would write. */
  abstract long fillingSteps();

  /** Returns about how many bytes the table would take. */
  abstract long tableBytes();

  /** Fills the table. */
  abstract void fill();

  private void expect(int rows) {
    seen += rows;
    if (!filled && STEPS_PER_ROW * seen >= fillingSteps() && tree.reserve(tableBytes())) {
      fill();
      filled = true;
    }
  }

  /**
   * Returns how many of some whole chunks of flat and narrow rows pass, or -1 if it must sift them.
   */
  final int count(long row, int rows, Workspace space) {
    expect(rows);
    if (!filled || !table.takesInts()) {
      return -1;
    }
    int count = 0;
    for (int done = 0; done < rows; done += Workspace.CHUNK) {
      count += table.count(values.zone(row), row + done, space);
    }
    return count;
  }

  @Override
  void sift(Stretch stretch, long[] words, int rows, LaneMemory memory) {
    expect(rows);
    if (!filled
        || !stretch.consecutive
        || !isDense(stretch, rows)
        || !testInZone(stretch, words, memory.space)) {
      super.sift(stretch, words, rows, memory);
    }
  }

  private boolean testInZone(Stretch stretch, long[] words, Workspace space) {
    Bounds bounds = values.bounds;
    return bounds != null
        && table.test(
            values.zone(stretch.start),
            bounds.least(stretch.start, Blocks.GROUP),
            bounds.greatest(stretch.start, Blocks.GROUP),
            stretch,
            words,
            space);
  }

  @Override
  final void scan(long row, int rows, long[] words, int at, Workspace space) {
    if (filled && values.narrow && values.bounds == null && table.takesInts()) {
      table.test(values.zone(row), row, rows, words, at, space);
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
