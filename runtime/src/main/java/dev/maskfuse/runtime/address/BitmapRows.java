package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.ComplementSink;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.roaring.RoaringReader;
import java.util.Iterator;
import java.util.function.LongConsumer;
import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;

/** Offsets as a bitmap. If open-ended, the bitmap holds the rows left out, so it never inflates. */
@DefaultSerializer(KryoForms.OfBitmap.class)
final class BitmapRows extends FragmentRows {
  final RoaringBitmap bitmap;

  BitmapRows(RoaringBitmap bitmap, boolean open) {
    super(open);
    this.bitmap = bitmap;
  }

  @Override
  BitmapRows copy() {
    return new BitmapRows(bitmap.clone(), open);
  }

  @Override
  FragmentRows not() {
    return new BitmapRows(bitmap, !open);
  }

  @Override
  BitmapRows asBitmap() {
    return this;
  }

  @Override
  FragmentRows clip(long length) {
    if (!open) {
      return new BitmapRows(select(0, length), false);
    }
    return SelectionAlgebra.and(RunRows.FULL.clip(length), this);
  }

  @Override
  boolean isEmpty() {
    // RoaringBitmap 1.3.0 answers contains(0, 2^32) from the first container alone.
    return open
        ? bitmap.contains(0, Plane.MAX_LENGTH - 1) && bitmap.contains(-1)
        : bitmap.isEmpty();
  }

  @Override
  boolean isFull() {
    return open && bitmap.isEmpty();
  }

  @Override
  boolean contains(long offset) {
    return bitmap.contains((int) offset) != open;
  }

  @Override
  long count(long from, long to) {
    long listed =
        to - from == Plane.MAX_LENGTH
            ? bitmap.getLongCardinality()
            : bitmap.rangeCardinality(from, to);
    return open ? to - from - listed : listed;
  }

  @Override
  boolean isLargerThan(long bytes) {
    return bytes(bytes) > bytes;
  }

  @Override
  long bytes() {
    return bytes(Long.MAX_VALUE);
  }

  private long bytes(long enough) {
    long bytes = 0;
    for (ContainerPointer at = bitmap.getContainerPointer();
        at.getContainer() != null && bytes <= enough;
        at.advance()) {
      bytes += Integer.BYTES + at.getContainer().getArraySizeInBytes();
    }
    return bytes;
  }

  @Override
  FragmentRows add(long start, long end) {
    long excess = ((end - start) >>> 16) - SPARE_CONTAINERS;
    if (open) {
      bitmap.remove(start, end);
    } else if (excess > 0 && !bitmap.cardinalityExceeds(excess)) {
      RunList runs = new RunList();
      forEachRun(0, Plane.MAX_LENGTH, runs::add);
      return new RunRows(runs, false).add(start, end);
    } else {
      bitmap.add(start, end);
    }
    return this;
  }

  @Override
  FragmentRows flip(long offset) {
    BitmapRows rows = writable().asBitmap();
    if (bitmap.contains((int) offset)) {
      rows.bitmap.remove((int) offset);
    } else {
      rows.bitmap.add((int) offset);
    }
    return rows;
  }

  @Override
  void read(long from, long to, RowSink sink) {
    if (open) {
      ComplementSink complement = new ComplementSink(from, to, sink);
      RoaringReader.read(window(from, to), complement);
      complement.finish();
    } else {
      RoaringReader.read(window(from, to), sink);
    }
  }

  @Override
  void forEachRun(long from, long to, RunConsumer action) {
    RunJoiner joiner = new RunJoiner(action);
    read(from, to, joiner);
    joiner.finish();
  }

  @Override
  void forEachRow(long base, long length, LongConsumer action) {
    if (open) {
      super.forEachRow(base, length, action);
      return;
    }
    // Going by container leaves one addition for each row, which keeps pace with Roaring's own
    // loop.
    for (ContainerPointer at = window(0, length).getContainerPointer();
        at.getContainer() != null;
        at.advance()) {
      long first = base | (long) at.key() << 16;
      at.getContainer().forEach((char) 0, low -> action.accept(first + low));
    }
  }

  @Override
  RoaringBitmap toRoaring(long length) {
    // Three rows are smallest as they are listed, and a writer would outweigh them.
    boolean tiny = !open && !bitmap.cardinalityExceeds(3) && !bitmap.hasRunCompression();
    return tiny ? window(0, length).clone() : super.toRoaring(length);
  }

  @Override
  Iterator<Run> runs(long length) {
    return new BitmapRuns(window(0, length), open, length);
  }

  /** Returns the listed offsets of a range, copying only if there are others. */
  private RoaringBitmap window(long from, long to) {
    boolean within =
        bitmap.isEmpty()
            || (from <= Integer.toUnsignedLong(bitmap.first())
                && Integer.toUnsignedLong(bitmap.last()) < to);
    return within ? bitmap : select(from, to);
  }

  /** Copies the listed offsets of a range. RoaringBitmap 0.9.25 has no call for it. */
  private RoaringBitmap select(long from, long to) {
    RoaringBitmap range = new RoaringBitmap();
    long start = from;
    while (start < to && (start = bitmap.nextValue((int) start)) >= 0 && start < to) {
      long end = Math.min(to, (start | 0xFFFF) + 1);
      range.add(start, end);
      start = end;
    }
    return RoaringBitmap.and(bitmap, range);
  }
}
