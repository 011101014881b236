package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import java.util.Iterator;
import java.util.OptionalLong;
import org.roaringbitmap.RoaringBitmap;

/**
 * An immutable set of offsets in one fragment, safe to share between threads.
 *
 * <p>A selection is <em>open-ended</em> if it is {@link Full}, or came from one by taking rows
 * away. It then means every row of the fragment but those, however long the fragment is, so it can
 * be counted and iterated only with a length. Every method that takes a length clips any selection
 * to it, and throws {@link IllegalArgumentException} if it is outside {@code [0, 2^32]}.
 *
 * <p>Selections are equal if they have the same offsets and both or neither are open-ended,
 * whichever of {@link Partial} and {@link Runs} they are. Full equals only Full.
 */
public sealed interface RowSelection {
  /** Returns the selection of every row. */
  static Full full() {
    return Full.INSTANCE;
  }

  /** Copies a bitmap, whose values are read as unsigned. */
  static Partial of(RoaringBitmap offsets) {
    return new Partial(new BitmapRows(offsets.clone(), false));
  }

  /**
   * Copies a plane's members, in time that follows its runs and mixed words. The result is {@link
   * Runs}, unless they would be tiny.
   */
  static RowSelection of(Plane offsets) {
    return FragmentRows.of(offsets).snapshot();
  }

  /** Returns whether the offsets depend on the fragment's length. */
  boolean isOpenEnded();

  /**
   * Returns whether an offset is selected, in logarithmic time; false outside {@code [0, 2^32)}.
   */
  boolean contains(long offset);

  /** Returns the number of offsets, or nothing if open-ended. Costs runs or containers. */
  OptionalLong count();

  /** Returns the number of offsets below a length. Costs runs or containers. */
  long count(long length);

  /**
   * Passes each maximal run to {@code action}, in ascending order.
   *
   * @throws IllegalStateException if open-ended
   */
  void forEachRun(RunConsumer action);

  /** Passes each maximal run below a length to {@code action}, in ascending order. */
  void forEachRun(long length, RunConsumer action);

  /**
   * Returns the maximal runs, in ascending order.
   *
   * @throws IllegalStateException if open-ended
   */
  Iterator<Run> runs();

  /** Returns the maximal runs below a length, in ascending order. */
  Iterator<Run> runs(long length);

  /** Returns the offsets below a length as a resident plane. Costs runs or containers. */
  Plane toPlane(long length);

  /**
   * Returns the offsets as a new bitmap.
   *
   * @throws IllegalStateException if open-ended
   */
  RoaringBitmap toRoaring();

  /** Every row of a fragment, in constant space. */
  final class Full extends Snapshot implements RowSelection {
    private static final Full INSTANCE = new Full();

    private Full() {
      super(RunRows.FULL);
    }
  }

  /** Offsets held in a RoaringBitmap: those selected or, if open-ended, those taken away. */
  final class Partial extends Snapshot implements RowSelection {
    Partial(BitmapRows rows) {
      super(rows);
    }
  }

  /** Offsets held as sorted, disjoint, non-adjacent runs, at 8 bytes each. */
  final class Runs extends Snapshot implements RowSelection {
    Runs(RunRows rows) {
      super(rows);
    }
  }
}
