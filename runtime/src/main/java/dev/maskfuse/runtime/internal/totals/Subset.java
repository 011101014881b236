package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.sieve.CriterionTree;
import dev.maskfuse.runtime.internal.sieve.LaneMemory;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The selected rows of a pass, or those of another subset that also pass a tree: in the current
 * batch, and in its current chunk.
 */
final class Subset {
  private static final int BATCH_WORDS = Zone.WORDS;

  /** The words of the batch, and the number of their rows. */
  long[] words;

  int size;

  /** A bit for each listed row of the chunk. */
  final long[] live = new long[Picks.WORDS];

  /**
   * The group of each listed row, or 0 for one that is not in the subset. Only if it is totalled.
   */
  int[] groups = {};

  private final @Nullable Subset parent;
  private final CriterionTree tree;
  private final List<Subset> children = new ArrayList<>();
  private final IdentityHashMap<Object, Subset> childrenByIdentity = new IdentityHashMap<>();

  /** The first row of the span that the tree last entered. */
  private long span = -1;

  /** Returns the selected rows. */
  Subset() {
    this(null, new CriterionTree());
  }

  private Subset(@Nullable Subset parent, CriterionTree tree) {
    this.parent = parent;
    this.tree = tree;
    words = parent == null ? Words.ZEROS : new long[BATCH_WORDS];
  }

  /** Returns those of its rows that pass a tree. */
  Subset passing(CriterionTree filter) {
    return childrenByIdentity.computeIfAbsent(filter, any -> newChild(filter));
  }

  private Subset newChild(CriterionTree filter) {
    Subset child = new Subset(this, filter);
    children.add(child);
    return child;
  }

  /** Returns those of its rows in which a lane is not null. */
  Subset known(Lane lane) {
    return in(
        lane instanceof BoolLane ? lane : Column.of(lane).valid, Operand.validity(lane, "lane"));
  }

  /** Returns those of its rows that an operand has. Operands of one identity share a subset. */
  Subset in(Object identity, Operand members) {
    if (members instanceof UniformOperand && members.top().must() != 0) {
      return this;
    }
    return childrenByIdentity.computeIfAbsent(
        identity,
        any -> {
          CriterionTree own = new CriterionTree();
          own.select(own.rows(members));
          return newChild(own);
        });
  }

  /** Returns this subset, which from now on works out its {@link #groups}. */
  Subset totalled() {
    groups = groups.length == 0 ? new int[Picks.CAPACITY] : groups;
    return this;
  }

  /** Moves the selected rows, and every subset of them, to a batch. */
  void takeBatch(long[] selected, long length, LaneMemory memory) {
    if (parent == null) {
      words = selected;
      size = memory.count(words);
    } else {
      enter(memory.space.schedule, length);
      System.arraycopy(selected, 0, words, 0, memory.space.schedule.size());
      size = tree.sift(words, memory);
    }
    for (Subset child : children) {
      child.takeBatch(words, length, memory);
    }
  }

  /** Enters those blocks around the schedule's span that are not yet entered. */
  private void enter(Schedule schedule, long length) {
    for (int shift = Blocks.rootShift(length); shift >= Blocks.SPAN; shift -= Blocks.STEP) {
      long high = -1L << (shift + Blocks.STEP);
      if (((span ^ schedule.start()) & high) != 0) {
        tree.enter(schedule, schedule.start() & high, shift);
      }
    }
    span = schedule.start();
  }

  /** Moves them to a chunk. */
  void takeChunk(Picks picks) {
    if (parent == null) {
      picks.findOwn(words, live);
    } else {
      picks.find(words, live);
    }
    for (Subset child : children) {
      child.takeChunk(picks);
    }
  }

  /** Gives every subset below this one the groups of its rows. */
  void share(int[] all, int count) {
    for (Subset child : children) {
      for (int j = 0, end = Math.min(count, child.groups.length); j < end; j++) {
        child.groups[j] = all[j] & -(int) (child.live[j >>> 6] >>> j & 1);
      }
      child.share(all, count);
    }
  }
}
