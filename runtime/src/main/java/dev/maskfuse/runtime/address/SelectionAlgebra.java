package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RunAlgebra;
import dev.maskfuse.runtime.internal.bits.RunCounter;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.roaring.RoaringReader;
import dev.maskfuse.runtime.internal.roaring.RoaringWriter;
import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;

/**
 * Set operations on the rows of one fragment. Complementing is cheap for both forms, so all of them
 * are an intersection. A result is either new or shared.
 */
final class SelectionAlgebra {
  /** Up to this size, a bitmap's runs are added sooner than another bitmap's keys are walked. */
  private static final long TINY_BYTES = 512;

  private SelectionAlgebra() {}

  static FragmentRows or(FragmentRows a, FragmentRows b) {
    return a.isFull() || b.isFull() ? RunRows.FULL : and(a.not(), b.not()).not();
  }

  /** Returns the union, by adding to the first in place where that is cheaper than a merge. */
  static FragmentRows orInto(FragmentRows a, FragmentRows b) {
    if (a.isShared() || b.open || a.equals(b)) {
      return or(a, b);
    }
    if (a instanceof BitmapRows own
        && b instanceof BitmapRows more
        && more.isLargerThan(TINY_BYTES)) {
      if (own.open) {
        own.bitmap.andNot(more.bitmap);
      } else {
        own.bitmap.or(more.bitmap);
      }
      return a;
    }
    if (!a.isLargerThan(RunAlgebra.MERGE_RATIO * b.bytes())) {
      return or(a, b);
    }
    FragmentRows[] union = {a};
    b.forEachRun(0, Plane.MAX_LENGTH, (start, end) -> union[0] = union[0].add(start, end));
    return b instanceof BitmapRows
            && union[0] instanceof RunRows rows
            && areTiny(rows.runs.size(), rows.listedRows())
        ? rows.asBitmap()
        : union[0];
  }

  static FragmentRows andNot(FragmentRows a, FragmentRows b) {
    if (a.isFull()) {
      return b.share().not().share();
    }
    // Complementing runs copies them, so first drop those that cannot matter.
    boolean narrows =
        !a.open && b instanceof RunRows && !a.isLargerThan(b.bytes() / RunAlgebra.MERGE_RATIO);
    return and(a, (narrows ? and(a, b) : b).not());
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
      if (!runs.open
          && runs.fitsBitmap()
          && bits.isLargerThan(RunAlgebra.MERGE_RATIO * runs.bytes())) {
        return andBitmaps(runs.asBitmap(), bits);
      }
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
    if (areTiny(runs.runs.size() + cuts.runs(), finite)) {
      return andBitmaps(runs.asBitmap(), bits);
    }
    RunList kept = new RunList();
    taken.not().forEachRun(0, Plane.MAX_LENGTH, kept::add);
    return andRuns(runs, new RunRows(kept, true));
  }

  private static boolean areTiny(long runs, long rows) {
    return runs * FragmentRows.MIN_AVERAGE_RUN > rows;
  }
}
