package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunAlgebra;
import dev.maskfuse.runtime.internal.bits.RunList;
import java.util.Iterator;

/**
 * Offsets as runs. If open-ended, they are listed as though the fragment were as long as can be.
 */
@DefaultSerializer(KryoForms.OfRuns.class)
final class RunRows extends FragmentRows {
  static final FragmentRows FULL = new RunRows(new RunList(), false).not().share();

  final RunList runs;

  RunRows(RunList runs, boolean open) {
    super(open);
    this.runs = runs;
  }

  @Override
  RunRows copy() {
    return new RunRows(runs.copy(), open);
  }

  @Override
  RunRows not() {
    return new RunRows(RunAlgebra.not(runs, Plane.MAX_LENGTH), !open);
  }

  @Override
  BitmapRows asBitmap() {
    return new BitmapRows((open ? not() : this).toRoaring(Plane.MAX_LENGTH), open);
  }

  @Override
  RunRows clip(long length) {
    RunList clipped = new RunList();
    runs.forEach(0, length, clipped::add);
    return new RunRows(clipped, false);
  }

  @Override
  boolean isEmpty() {
    return runs.isEmpty();
  }

  @Override
  boolean isFull() {
    return open && runs.isWhole();
  }

  @Override
  boolean contains(long offset) {
    return runs.contains(offset);
  }

  @Override
  long count(long from, long to) {
    return runs.count(from, to);
  }

  @Override
  boolean isLargerThan(long bytes) {
    return bytes() > bytes;
  }

  @Override
  long bytes() {
    return (long) Long.BYTES * runs.size();
  }

  @Override
  FragmentRows add(long start, long end) {
    runs.add(start, end);
    return this;
  }

  @Override
  FragmentRows flip(long offset) {
    if (fitsBitmap()) {
      return asBitmap().flip(offset);
    }
    RunRows rows = (RunRows) writable();
    if (contains(offset)) {
      rows.runs.remove(offset);
    } else {
      rows.runs.add(offset, offset + 1);
    }
    return rows;
  }

  /** Returns whether a bitmap of these rows would have few containers, beside their runs. */
  boolean fitsBitmap() {
    return listedRows() >>> 16 <= SPARE_CONTAINERS + runs.size();
  }

  /** Returns the rows that a bitmap would list. */
  long listedRows() {
    long rows = runs.count(0, Plane.MAX_LENGTH);
    return open ? Plane.MAX_LENGTH - rows : rows;
  }

  @Override
  void read(long from, long to, RowSink sink) {
    runs.forEach(from, to, sink::addRun);
  }

  @Override
  void forEachRun(long from, long to, RunConsumer action) {
    runs.forEach(from, to, action);
  }

  @Override
  Iterator<Run> runs(long length) {
    return runs.stream()
        .takeWhile(run -> RunList.start(run) < length)
        .mapToObj(run -> new Run(RunList.start(run), Math.min(length, RunList.end(run))))
        .iterator();
  }
}
