package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.sieve.FusedLoops.Term;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.IntegerSum;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts or sums, without making bits, the tiles in which every row is a candidate. It takes an AND
 * of up to three intervals on borrowed ints, and tests them all in one of the {@link FusedLoops}.
 * It also counts the members of one set.
 */
public final class FusedScan {
  private static final int MAX_TERMS = 3;

  /**
   * Copying more lanes than this in full takes longer than sifting them; see {@code ColumnBench}.
   */
  private static final int MAX_COPIED = 2;

  /** If a term passes fewer than one in 32 of the first rows, picking those is quicker. */
  private static final int SAMPLE_ROWS = 256;

  private static final int FEW_PASSING = SAMPLE_ROWS / 32;

  private final Workspace space;

  /** The terms, and then the lane that is summed. */
  private final Term[] terms = {new Term(), new Term(), new Term(), new Term()};

  private int size;

  FusedScan(Workspace space) {
    this.space = space;
  }

  /** Clears the tiles of a batch that it takes, and returns how many of their rows pass. */
  public long count(CriterionTree tree, long[] words) {
    Criterion root =
        tree.root instanceof CheckedCodes codes ? codes.testFor(words, this) : tree.root;
    if (root instanceof MemberTest members && isFlat(members.values)) {
      return count(members, words);
    }
    return takes(root) ? run(words, size) : 0;
  }

  /**
   * Returns whether it can show that a batch has only full tiles, all of whose rows pass a test.
   */
  boolean allPass(Criterion test, long[] words) {
    int batch = space.schedule.size();
    if (!takes(test) || fullTiles(words) != space.schedule.tiles()) {
      return false;
    }
    boolean all = run(words, size) == 64L * batch;
    System.arraycopy(Words.ONES, 0, words, 0, batch);
    return all;
  }

  private long count(MemberTest members, long[] words) {
    long total = 0;
    for (Stretch stretch = space.stretch.over(fullTiles(words)); stretch.next(); ) {
      int count = members.count(stretch.row(stretch.from), 64 * stretch.size(), space);
      if (count >= 0) {
        total += count;
        stretch.clear(words);
      }
    }
    return total;
  }

  /** Does the same, and adds the values of those rows. Without a tree all pass. */
  public void sum(@Nullable CriterionTree tree, Values values, long[] words, IntegerSum sum) {
    size = 0;
    if (isFlat(values) && (tree == null || takes(tree.root))) {
      terms[size].values = values;
      sum.add(run(words, size + 1));
    }
  }

  private static boolean isFlat(Values values) {
    return values.narrow && values.bounds == null;
  }

  private boolean takes(Criterion root) {
    size = 0;
    if (!(root instanceof Conjunction all)) {
      return add(root);
    }
    boolean taken = all.size <= MAX_TERMS;
    for (int k = 0; taken && k < all.size; k++) {
      taken = add(all.operands[k]);
    }
    return taken;
  }

  private boolean add(Criterion criterion) {
    boolean negated = criterion instanceof Complement;
    if (!((negated ? criterion.not() : criterion) instanceof IntervalTest test)
        || !isFlat(test.values)) {
      return false;
    }
    boolean wide = (int) (test.max - test.min) < 0;
    Term term = terms[size++];
    term.values = test.values;
    term.lo = (int) (wide ? test.max + 1 : test.min);
    term.hi = (int) (wide ? test.min - 1 : test.max);
    term.flip = wide == negated ? -1 : 0;
    return true;
  }

  /** Takes the full tiles, given how many lanes it reads. */
  private long run(long[] words, int lanes) {
    int offset = commonOffset(lanes);
    if (offset < 0 && lanes > MAX_COPIED) {
      return 0;
    }
    long total = 0;
    for (Stretch stretch = space.stretch.over(fullTiles(words)); stretch.next(); ) {
      long row = stretch.row(stretch.from);
      int rows = 64 * stretch.size();
      int step = offset < 0 ? Workspace.CHUNK : rows;
      for (int done = 0; done < rows; done += step) {
        int from = offset < 0 ? copy(lanes, row + done) : offset + (int) row;
        if (done == 0 && lanes > 1 && isSelective(from)) {
          return total;
        }
        total +=
            lanes > size
                ? FusedLoops.sum(terms, size, from, from + step)
                : FusedLoops.count(terms, size, from, from + step);
      }
      stretch.clear(words);
    }
    return total;
  }

  private long fullTiles(long[] words) {
    long full = 0;
    int at = 0;
    for (long rest = space.schedule.isWhole() ? space.schedule.tiles() : 0;
        rest != 0;
        rest &= rest - 1, at += 64) {
      full |= Arrays.equals(words, at, at + 64, Words.ONES, 0, 64) ? Long.lowestOneBit(rest) : 0;
    }
    return full;
  }

  /** Points the terms at their arrays if one index serves them all, and otherwise returns -1. */
  private int commonOffset(int lanes) {
    int offset = -1;
    for (int k = 0; k < lanes; k++) {
      if (!(terms[k].values.zone(0) instanceof IntArray ints) || (k > 0 && ints.offset != offset)) {
        return -1;
      }
      offset = ints.offset;
      terms[k].keys = ints.array;
    }
    return offset;
  }

  /** Points them at copies of a chunk instead, and returns its index. */
  private int copy(int lanes, long row) {
    for (int k = 0; k < lanes; k++) {
      terms[k].values.zone(row).read(row, Workspace.CHUNK, terms[k].copy, space);
      terms[k].keys = terms[k].copy;
    }
    return 0;
  }

  private boolean isSelective(int from) {
    for (int k = 0; k < size; k++) {
      int passing = 0;
      for (int i = from; i < from + SAMPLE_ROWS && passing < FEW_PASSING; i++) {
        passing += FusedLoops.sign(terms[k], i) >>> 31;
      }
      if (passing < FEW_PASSING) {
        return true;
      }
    }
    return false;
  }

  void clear() {
    for (Term term : terms) {
      term.values = KeyTest.NO_VALUES;
      term.keys = term.copy;
    }
  }
}
