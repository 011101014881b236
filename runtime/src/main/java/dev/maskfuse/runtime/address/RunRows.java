package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.RowSink;
import dev.maskfuse.runtime.internal.RunAlgebra;
import dev.maskfuse.runtime.internal.RunList;
import java.util.Arrays;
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
  void add(long start, long end) {
    runs.add(start, end);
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
    return Arrays.stream(runs.packed(), 0, runs.size())
        .takeWhile(run -> RunList.start(run) < length)
        .mapToObj(run -> new Run(RunList.start(run), Math.min(length, RunList.end(run))))
        .iterator();
  }
}
