package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunCounter;
import dev.maskfuse.runtime.internal.tree.DecodedOperand;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;

/** A window on alternating runs. */
public final class RunBits implements Bits, DecodedOperand.Decoder {
  final RunEnds ends;
  final long offset;
  private final long length;

  /** The value of run 0, which may lie before the window. */
  private final boolean start;

  /** Views all the runs. */
  public RunBits(RunEnds ends, boolean start) {
    this(ends, start, 0, ends.last());
  }

  private RunBits(RunEnds ends, boolean start, long offset, long length) {
    this.ends = ends;
    this.start = start;
    this.offset = offset;
    this.length = length;
  }

  /** Returns the number of runs in the window. */
  public int runCount() {
    return length == 0 ? 0 : ends.find(offset + length - 1) - ends.find(offset) + 1;
  }

  boolean valueOf(int run) {
    return start == ((run & 1) == 0);
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public boolean get(long row) {
    return valueOf(ends.find(offset + row));
  }

  @Override
  public long count(long lo, long hi) {
    if (hi - lo == ends.last()) {
      return start ? ends.evenRows : length - ends.evenRows;
    }
    RunCounter counter = new RunCounter();
    read(lo, hi, counter);
    return counter.rows();
  }

  @Override
  public void read(long lo, long hi, RowSink sink) {
    forEachRun(lo, hi, sink::addRun);
  }

  void forEachRun(long lo, long hi, RunConsumer action) {
    if (lo >= hi) {
      return;
    }
    int run = ends.find(offset + lo);
    long from = valueOf(run) ? lo : ends.get(run++) - offset;
    for (; from < hi; run += 2) {
      long to = Math.min(hi, ends.get(run) - offset);
      action.accept(from, to);
      from = to < hi ? ends.get(run + 1) - offset : hi;
    }
  }

  /** Takes one step for each run or for each child, whichever are fewer. */
  @Override
  public void summarise(long blockStart, int shift, long[] summary) {
    long may = 0;
    long must = 0;
    long blockEnd = Math.min(length, blockStart + (64L << shift));
    int run = blockStart < blockEnd ? ends.find(offset + blockStart) : 0;
    for (long row = blockStart; row < blockEnd; ) {
      run = ends.findFrom(offset + row, run);
      long end = ends.get(run) - offset;
      long touched = Ranges.may(row, end, blockStart, shift);
      long covered = Ranges.must(row, end, blockStart, shift);
      may |= valueOf(run) ? touched : touched & ~covered;
      must |= valueOf(run) ? covered : 0;
      row += Blocks.rows(touched, shift);
    }
    summary[0] = may;
    summary[1] = must;
  }

  @Override
  public Bits slice(long from, long to) {
    return new RunBits(ends, start, offset + from, to - from);
  }

  @Override
  public Bits invert() {
    return new RunBits(ends, !start, offset, length);
  }

  @Override
  public Operand open() {
    return new DecodedOperand(this);
  }

  @Override
  public long sizeInBytes() {
    return 40 + ends.sizeInBytes();
  }
}
