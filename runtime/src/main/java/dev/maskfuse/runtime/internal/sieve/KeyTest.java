package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.Bounds;
import dev.maskfuse.runtime.internal.values.LongArray;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.Arrays;

/**
 * A predicate on the keys of a lane. It passes over the tiles that their bounds decide. In the
 * others it scans all the rows where the candidates are dense, and otherwise picks them.
 */
abstract class KeyTest extends Leaf {
  /** What the bounds of a block show. */
  enum Verdict {
    NONE,
    SOME,
    ALL
  }

  static final Values NO_VALUES = Values.borrowed(new LongArray(Words.ZEROS, 0), 0, false);

  /** The nanoseconds to read a row of a resident zone or a formula. */
  private static final double DECODE_COST = 0.4;

  /** From this many candidates in a word, a scan beats picking; see {@code ColumnBench}. */
  private static final int DENSE_ROWS = 16;

  Values values = NO_VALUES;

  /** Whether it is sifting for the rows that are faults, and not for those that pass. */
  boolean seeksFaults;

  KeyTest(CriterionTree tree) {
    super(tree);
  }

  /** Judges a block whose keys lie from one to another. */
  Verdict judge(long least, long greatest) {
    return Verdict.SOME;
  }

  /** Judges the {@code 1 << shift} rows from a row, of which the first lies below the length. */
  Verdict judge(Bounds bounds, long row, int shift) {
    return judge(bounds.least(row, shift), bounds.greatest(row, shift));
  }

  /**
   * Clears the rows that fail in some words from an index, given 64 keys for each. The keys of rows
   * that are clear may be anything. It may overwrite the keys.
   */
  abstract void test(long[] keys, long[] words, int at, int count, Workspace space);

  @Override
  final void summarise(long start, int shift, boolean isRoot) {
    Bounds bounds = values.bounds;
    may = bounds == null ? -1L : 0;
    must = 0;
    long row = start;
    for (int i = 0; bounds != null && i < 64 && row < values.length; i++, row += 1L << shift) {
      Verdict verdict = judge(bounds, row, shift);
      may |= (verdict != Verdict.NONE ? 1L : 0) << i;
      must |= (verdict == Verdict.ALL ? 1L : 0) << i;
    }
  }

  @Override
  final int sift(long[] words, int rows, LaneMemory memory) {
    rows = clearTiles(~may, words, rows, memory);
    for (Stretch stretch = memory.space.stretch.over(may & ~must); rows > 0 && stretch.next(); ) {
      int candidates = stretch.size() == memory.size() ? rows : stretch.count(words);
      if (candidates > 0) {
        sift(stretch, words, candidates, memory);
        rows += stretch.count(words) - candidates;
      }
    }
    return rows;
  }

  /** Clears the rows that fail in a stretch that has so many. */
  void sift(Stretch stretch, long[] words, int rows, LaneMemory memory) {
    if (isDense(stretch, rows) && (stretch.consecutive || readCost(values) == 0)) {
      scan(stretch, stretch.from, words, memory.space);
    } else {
      pick(words, memory);
    }
  }

  static boolean isDense(Stretch stretch, int rows) {
    return rows >= DENSE_ROWS * stretch.size();
  }

  /** Reads every row of a stretch from some index on. */
  final void scan(Stretch stretch, int from, long[] words, Workspace space) {
    int step = stretch.consecutive ? Workspace.CHUNK / 64 : 1;
    for (int at = from; at < stretch.to; at += step) {
      int count = Math.min(step, stretch.to - at);
      if (Arrays.mismatch(words, at, at + count, Words.ZEROS, 0, count) >= 0) {
        long row = stretch.row(at);
        scan(row, (int) Math.min(64L * count, values.length - row), words, at, space);
      }
    }
  }

  /** Reads and tests up to a chunk of rows. */
  void scan(long row, int rows, long[] words, int at, Workspace space) {
    values.zone(row).read(row, rows, space.keys, space);
    decide(words, at, Words.needed(rows), space);
  }

  /** Tests the keys that have just been read. A row that overflowed is a fault. */
  private void decide(long[] words, int at, int count, Workspace space) {
    boolean seeksOverflows = seeksFaults && mayOverflow();
    for (int i = 0; (seeksOverflows || space.overflows.any()) && i < count; i++) {
      long faults = words[at + i] & space.overflows.word(i);
      tree.faulted |= faults != 0;
      words[at + i] = seeksOverflows ? faults : words[at + i] ^ faults;
    }
    space.overflows.clear();
    if (!seeksOverflows) {
      test(space.keys, words, at, count, space);
    }
  }

  boolean mayOverflow() {
    return values.fallible;
  }

  @Override
  boolean mayFault() {
    return mayOverflow();
  }

  @Override
  final void siftFaults(long[] words, int rows, LaneMemory memory) {
    if (!mayFault()) {
      super.siftFaults(words, rows, memory);
      return;
    }
    seeksFaults = true;
    sift(words, rows, memory);
    seeksFaults = false;
  }

  @Override
  RuntimeException fault(long row) {
    try {
      readRow(row);
    } catch (ArithmeticException overflow) {
      return overflow;
    }
    return super.fault(row);
  }

  void readRow(long row) {
    values.key(row);
  }

  /** Reads only the candidates of a stretch. */
  private void pick(long[] words, LaneMemory memory) {
    Workspace space = memory.space;
    long[] picked = memory.picked;
    for (Picks picks = space.picks.start(); picks.next(words); ) {
      int count = Words.needed(picks.size);
      picks.findOwn(words, picked);
      gather(picks, space);
      decide(picked, 0, count, space);
      picks.keep(picked, words);
    }
  }

  void gather(Picks picks, Workspace space) {
    picks.peek(values, space.keys, space);
  }

  /** Returns the cost of reading some values. */
  static double readCost(Values read) {
    return read.isStored() && read.bounds == null ? 0 : DECODE_COST;
  }

  @Override
  void clear() {
    super.clear();
    values = NO_VALUES;
    seeksFaults = false;
  }
}
