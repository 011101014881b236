package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.IntegerSum;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts or sums, without making bits, the tiles in which every row is a candidate. It takes an AND
 * of up to three intervals on borrowed ints, and tests them all in one loop that HotSpot
 * vectorises. The test is that of {@link IntervalScan}.
 */
public final class FusedScan {
  private static final int MAX_TERMS = 3;

  /** If a term passes fewer than one in 32 of the first rows, picking those is quicker. */
  private static final int SAMPLE_ROWS = 256;

  private static final int FEW_PASSING = SAMPLE_ROWS / 32;

  /** One lane, and the interval in whose sign a key passes if that is XORed with {@link #flip}. */
  private static final class Term {
    final int[] copy = new int[Workspace.CHUNK];
    Values values = KeyTest.NO_VALUES;
    int[] keys = copy;
    int lo;
    int hi;
    int flip;
  }

  private final Workspace space;

  /** The terms, and then the lane that is summed. */
  private final Term[] terms = {new Term(), new Term(), new Term(), new Term()};

  private int size;

  FusedScan(Workspace space) {
    this.space = space;
  }

  /** Clears the tiles of a batch that it takes, and returns how many of their rows pass. */
  public long count(Tree tree, long[] words) {
    return takes(tree.root) ? run(words, size) : 0;
  }

  /** Does the same, and adds the values of those rows. Without a tree all pass. */
  public void sum(@Nullable Tree tree, Values values, long[] words, IntegerSum sum) {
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
    long total = 0;
    for (Stretch stretch = space.stretch.over(fullTiles(words)); stretch.next(); ) {
      long row = stretch.row(stretch.from);
      int rows = 64 * stretch.size();
      int offset = commonOffset(lanes);
      int step = offset < 0 ? Workspace.CHUNK : rows;
      for (int done = 0; done < rows; done += step) {
        int from = offset < 0 ? copy(lanes, row + done) : offset + (int) row;
        if (done == 0 && lanes > 1 && isSelective(from)) {
          return total;
        }
        total += lanes > size ? sum(from, from + step) : count(from, from + step);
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
      Term term = terms[k];
      int passing = 0;
      for (int i = from; i < from + SAMPLE_ROWS && passing < FEW_PASSING; i++) {
        passing += sign(term.keys[i], term.lo, term.hi, term.flip) >>> 31;
      }
      if (passing < FEW_PASSING) {
        return true;
      }
    }
    return false;
  }

  private int count(int from, int to) {
    return switch (size) {
      case 1 -> count(terms[0], from, to);
      case 2 -> count(terms[0], terms[1], from, to);
      default -> count(terms[0], terms[1], terms[2], from, to);
    };
  }

  private long sum(int from, int to) {
    int[] values = terms[size].keys;
    return switch (size) {
      case 0 -> sum(values, from, to);
      case 1 -> sum(values, terms[0], from, to);
      case 2 -> sum(values, terms[0], terms[1], from, to);
      default -> sum(values, terms[0], terms[1], terms[2], from, to);
    };
  }

  /** Returns a negative number if a key passes. */
  private static int sign(int key, int lo, int hi, int flip) {
    return ((key - lo) | (hi - key)) ^ flip;
  }

  private static int sign(Term term, int i) {
    return sign(term.keys[i], term.lo, term.hi, term.flip);
  }

  // JDK 17 vectorises neither a loop over the terms nor one with a test of their number.

  private static int count(Term a, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      count += sign(a, i) >>> 31;
    }
    return count;
  }

  private static int count(Term a, Term b, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      count += (sign(a, i) & sign(b, i)) >>> 31;
    }
    return count;
  }

  private static int count(Term a, Term b, Term c, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      count += (sign(a, i) & sign(b, i) & sign(c, i)) >>> 31;
    }
    return count;
  }

  private static long sum(int[] values, int from, int to) {
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < to; i++) {
      wrapped += values[i];
      high += values[i] >> 16;
    }
    return unwrap(wrapped, high);
  }

  private static long sum(int[] values, Term a, int from, int to) {
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < to; i++) {
      int value = values[i] & sign(a, i) >> 31;
      wrapped += value;
      high += value >> 16;
    }
    return unwrap(wrapped, high);
  }

  private static long sum(int[] values, Term a, Term b, int from, int to) {
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < to; i++) {
      int value = values[i] & (sign(a, i) & sign(b, i)) >> 31;
      wrapped += value;
      high += value >> 16;
    }
    return unwrap(wrapped, high);
  }

  private static long sum(int[] values, Term a, Term b, Term c, int from, int to) {
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < to; i++) {
      int value = values[i] & (sign(a, i) & sign(b, i) & sign(c, i)) >> 31;
      wrapped += value;
      high += value >> 16;
    }
    return unwrap(wrapped, high);
  }

  /**
   * Returns the sum of up to a zone of ints, from that sum modulo 2^32 and the sum of their high
   * halves.
   */
  private static long unwrap(int wrapped, int high) {
    return ((long) high << 16) + Integer.toUnsignedLong(wrapped - (high << 16));
  }

  void clear() {
    for (Term term : terms) {
      term.values = KeyTest.NO_VALUES;
      term.keys = term.copy;
    }
  }
}
