package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.kernel.Marks;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Summarises the tiles of a window as a tree does its blocks, with their words for children. */
final class WordPicker {
  private WordPicker() {}

  static void pick(CriterionTree tree, List<Leaf> leaves, LaneMemory memory) {
    Schedule schedule = memory.space.schedule;
    if (schedule.worthMarking() == 0) {
      return;
    }
    memory.startMarks();
    long[] summaries = tree.summaries();
    long[] @Nullable [] marks = new long[leaves.size()][];
    Arrays.setAll(marks, k -> leaves.get(k).marks(memory).orElse(null));
    for (long rest = schedule.startPicking(); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      for (int k = 0; k < marks.length; k++) {
        long[] own = marks[k];
        leaves.get(k).may = own == null ? -(summaries[2 * k] >>> i & 1) : Marks.may(own, i);
        leaves.get(k).must = own == null ? -(summaries[2 * k + 1] >>> i & 1) : Marks.must(own, i);
      }
      tree.combine();
      schedule.pick(i, tree.may(), 0);
    }
    tree.restore(summaries);
  }
}
