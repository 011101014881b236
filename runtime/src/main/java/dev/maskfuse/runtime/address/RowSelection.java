package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.serial.SerialForm;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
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
 * whichever of {@link Partial} and {@link Runs} they are. Full equals only Full. Serializing a
 * selection keeps its variant.
 */
public sealed interface RowSelection extends Serializable {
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
  default boolean isOpenEnded() {
    return rows().open;
  }

  /**
   * Returns whether an offset is selected, in logarithmic time; false outside {@code [0, 2^32)}.
   */
  default boolean contains(long offset) {
    return offset >>> 32 == 0 && rows().contains(offset);
  }

  /** Returns the number of offsets, or nothing if open-ended. Costs runs or containers. */
  default OptionalLong count() {
    return isOpenEnded() ? OptionalLong.empty() : OptionalLong.of(count(Plane.MAX_LENGTH));
  }

  /** Returns the number of offsets below a length. Costs runs or containers. */
  default long count(long length) {
    return rows().count(0, RowChecks.checkLength(length));
  }

  /**
   * Passes each maximal run to {@code action}, in ascending order.
   *
   * @throws IllegalStateException if open-ended
   */
  default void forEachRun(RunConsumer action) {
    forEachRun(ownLength(), action);
  }

  /** Passes each maximal run below a length to {@code action}, in ascending order. */
  default void forEachRun(long length, RunConsumer action) {
    rows().forEachRun(0, RowChecks.checkLength(length), Objects.requireNonNull(action, "action"));
  }

  /**
   * Returns the maximal runs, in ascending order.
   *
   * @throws IllegalStateException if open-ended
   */
  default Iterator<Run> runs() {
    return runs(ownLength());
  }

  /** Returns the maximal runs below a length, in ascending order. */
  default Iterator<Run> runs(long length) {
    return rows().runs(RowChecks.checkLength(length));
  }

  /** Returns the offsets below a length as a resident plane. Costs runs or containers. */
  default Plane toPlane(long length) {
    return rows().toPlane(RowChecks.checkLength(length));
  }

  /**
   * Returns the offsets as a new bitmap.
   *
   * @throws IllegalStateException if open-ended
   */
  default RoaringBitmap toRoaring() {
    return rows().toRoaring(ownLength());
  }

  private FragmentRows rows() {
    return FragmentRows.of(this);
  }

  private long ownLength() {
    if (isOpenEnded()) {
      throw new IllegalStateException("This selection is open-ended. Give the fragment's length.");
    }
    return Plane.MAX_LENGTH;
  }

  /** Every row of a fragment. There is one instance. */
  final class Full implements RowSelection {
    private static final long serialVersionUID = 1;

    private static final Full INSTANCE = new Full();

    private Full() {}

    // Kryo makes further instances.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Full;
    }

    @Override
    public int hashCode() {
      return -1;
    }

    @Override
    public String toString() {
      return "Full";
    }

    private Object writeReplace() {
      return SerialForm.of(this);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
      throw SerialForm.bypassed();
    }
  }

  /** Offsets held in a RoaringBitmap: those selected or, if open-ended, those taken away. */
  final class Partial implements RowSelection {
    private static final long serialVersionUID = 1;

    @com.esotericsoftware.kryo.NotNull @FieldSerializer.NotNull final BitmapRows rows;

    Partial(BitmapRows rows) {
      rows.share();
      this.rows = rows;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof RowSelection selection && rows.sameRows(FragmentRows.of(selection));
    }

    @Override
    public int hashCode() {
      return rows.contentHash();
    }

    @Override
    public String toString() {
      return rows.describe();
    }

    private Object writeReplace() {
      return SerialForm.of(this);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
      throw SerialForm.bypassed();
    }
  }

  /** Offsets held as sorted, disjoint, non-adjacent runs, at 8 bytes each. */
  final class Runs implements RowSelection {
    private static final long serialVersionUID = 1;

    @com.esotericsoftware.kryo.NotNull @FieldSerializer.NotNull final RunRows rows;

    Runs(RunRows rows) {
      rows.share();
      this.rows = rows;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof RowSelection selection && rows.sameRows(FragmentRows.of(selection));
    }

    @Override
    public int hashCode() {
      return rows.contentHash();
    }

    @Override
    public String toString() {
      return rows.describe();
    }

    private Object writeReplace() {
      return SerialForm.of(this);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
      throw SerialForm.bypassed();
    }
  }
}
