package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.RoaringReader;
import dev.maskfuse.runtime.internal.RoaringWriter;
import dev.maskfuse.runtime.internal.RunAlgebra;
import dev.maskfuse.runtime.internal.RunCounter;
import dev.maskfuse.runtime.internal.RunList;
import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;

/**
 * Set operations on the rows of one fragment. Complementing is cheap for both forms, so all of them
 * are an intersection. A result is either new or shared.
 */
final class SelectionAlgebra {
  /** Inserting a run out of order costs about as much as merging this many. */
  private static final long MERGE_RATIO = 32;

  private SelectionAlgebra() {}

  static FragmentRows or(FragmentRows a, FragmentRows b) {
    return a.isFull() || b.isFull() ? RunRows.FULL : and(a.not(), b.not()).not();
  }

  /** Returns the union, by adding to the first in place where that is cheaper than a merge. */
  static FragmentRows orInto(FragmentRows a, FragmentRows b) {
    if (a.open || b.open || a.equals(b)) {
      return or(a, b);
    }
    if (a instanceof RunRows own
        && b instanceof RunRows more
        && more.runs.size() * MERGE_RATIO < own.runs.size()) {
      FragmentRows union = a.writable();
      more.forEachRun(0, Plane.MAX_LENGTH, union::add);
      return union;
    }
    if (a instanceof BitmapRows && b instanceof BitmapRows more && !a.isShared()) {
      a.asBitmap().bitmap.or(more.bitmap);
      return a;
    }
    return or(a, b);
  }

  static FragmentRows andNot(FragmentRows a, FragmentRows b) {
    return and(a, b.not());
  }

  static FragmentRows and(FragmentRows a, FragmentRows b) {
    if (a.isFull() || b.isFull()) {
      return (a.isFull() ? b : a).share();
    }
    if (a instanceof RunRows left) {
      return b instanceof RunRows right ? andRuns(left, right) : andMixed(left, (BitmapRows) b);
    }
    return b instanceof RunRows right
        ? andMixed(right, (BitmapRows) a)
        : andBitmaps((BitmapRows) a, (BitmapRows) b);
  }

  private static RunRows andRuns(RunRows a, RunRows b) {
    return new RunRows(RunAlgebra.and(a.runs, b.runs), a.open && b.open);
  }

  private static BitmapRows andBitmaps(BitmapRows a, BitmapRows b) {
    if (a.open == b.open) {
      return new BitmapRows(
          a.open ? RoaringBitmap.or(a.bitmap, b.bitmap) : RoaringBitmap.and(a.bitmap, b.bitmap),
          a.open);
    }
    return new BitmapRows(
        a.open
            ? RoaringBitmap.andNot(b.bitmap, a.bitmap)
            : RoaringBitmap.andNot(a.bitmap, b.bitmap),
        false);
  }

  private static FragmentRows andMixed(RunRows runs, BitmapRows bits) {
    if (!bits.open) {
      // The result lies within the bitmap, so runs elsewhere need no containers.
      RoaringWriter near = new RoaringWriter();
      for (ContainerPointer at = bits.bitmap.getContainerPointer();
          at.getContainer() != null;
          at.advance()) {
        runs.read((long) at.key() << 16, (at.key() + 1L) << 16, near);
      }
      return andBitmaps(new BitmapRows(near.build(), false), bits);
    }
    // Only what the bitmap takes from within the runs cuts them.
    BitmapRows taken = andMixed(runs, new BitmapRows(bits.bitmap, false)).asBitmap();
    RunCounter cuts = new RunCounter();
    RoaringReader.read(taken.bitmap, cuts);
    long left = runs.count(0, Plane.MAX_LENGTH) - cuts.rows();
    long finite = runs.open ? Plane.MAX_LENGTH - left : left;
    if ((runs.runs.size() + cuts.runs()) * FragmentRows.MIN_AVERAGE_RUN > finite) {
      return andBitmaps(runs.asBitmap(), bits);
    }
    RunList kept = new RunList();
    taken.not().forEachRun(0, Plane.MAX_LENGTH, kept::add);
    return andRuns(runs, new RunRows(kept, true));
  }
}
