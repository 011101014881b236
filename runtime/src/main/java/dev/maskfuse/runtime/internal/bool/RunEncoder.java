package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.bits.RowSink;

/** Collects ascending pieces of a set as run ends, joining those that touch. */
public final class RunEncoder implements RowSink {
  private final LongList ends = new LongList();
  private boolean start;

  /** Starts with no rows. */
  public RunEncoder() {}

  /** Returns any bits as runs. */
  public static RunBits encode(Bits bits) {
    RunEncoder encoder = new RunEncoder();
    bits.read(0, bits.length(), encoder);
    return encoder.build(bits.length());
  }

  /** Makes room for a number of runs. */
  void expect(int runs) {
    ends.reserve(runs);
  }

  @Override
  public void addRun(long from, long to) {
    flip(from);
    flip(to);
  }

  @Override
  public void addWord(long row, long word) {
    for (long edges = word ^ (word << 1); edges != 0; edges &= edges - 1) {
      flip(row + Long.numberOfTrailingZeros(edges));
    }
    if (word < 0) {
      flip(row + 64);
    }
  }

  /** Two changes of value at one row are none. */
  private void flip(long row) {
    if (row == 0) {
      start = true;
    } else if (ends.size() > 0 && ends.get(ends.size() - 1) == row) {
      ends.resize(ends.size() - 1);
    } else {
      ends.add(row);
    }
  }

  /** Returns the runs, and ends the use of this encoder. */
  public RunBits build(long length) {
    if (length > (ends.size() == 0 ? 0 : ends.get(ends.size() - 1))) {
      ends.add(length);
    }
    return new RunBits(RunEnds.of(ends.array(), ends.size()), start);
  }
}
