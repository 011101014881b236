package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.Complement;
import dev.maskfuse.runtime.internal.RoaringReader;
import dev.maskfuse.runtime.internal.RowSink;
import dev.maskfuse.runtime.internal.RunJoiner;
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
    share();
    return new BitmapRows(bitmap, !open).share();
  }

  @Override
  BitmapRows asBitmap() {
    return this;
  }

  @Override
  FragmentRows clip(long length) {
    if (!open) {
      return new BitmapRows(bitmap.selectRange(0, length), false);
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
  void add(long start, long end) {
    if (open) {
      bitmap.remove(start, end);
    } else {
      bitmap.add(start, end);
    }
  }

  /** Adds or removes one offset of rows that are writable. */
  void set(long offset, boolean member) {
    if (member != open) {
      bitmap.add((int) offset);
    } else {
      bitmap.remove((int) offset);
    }
  }

  @Override
  void read(long from, long to, RowSink sink) {
    if (open) {
      Complement complement = new Complement(from, to, sink);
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
  Iterator<Run> runs(long length) {
    return new BitmapRuns(window(0, length), open, length);
  }

  /** Returns the listed offsets of a range, copying only if there are others. */
  private RoaringBitmap window(long from, long to) {
    boolean within =
        bitmap.isEmpty()
            || (from <= Integer.toUnsignedLong(bitmap.first())
                && Integer.toUnsignedLong(bitmap.last()) < to);
    return within ? bitmap : bitmap.selectRange(from, to);
  }
}
