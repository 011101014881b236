package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunCounter;
import dev.maskfuse.runtime.internal.bits.RunHash;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.roaring.RoaringWriter;
import dev.maskfuse.runtime.internal.tree.OperandReader;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.roaringbitmap.RoaringBitmap;

/** The offsets of one fragment. Its map may change it in place, until it has been shared. */
abstract sealed class FragmentRows permits RunRows, BitmapRows {
  /**
   * Runs that average fewer rows are tiny: at 8 bytes each they then take more than twice the space
   * of plain bits.
   */
  static final int MIN_AVERAGE_RUN = 32;

  /**
   * The most containers, beyond one for each run, that a small change may cost. They hold 2^24
   * rows, which is more than most fragments have, in about 20 KB.
   */
  static final int SPARE_CONTAINERS = 256;

  /** Whether this is every row of the fragment but some. */
  final boolean open;

  /** Only ever set, so readers on several threads may race to set it. */
  private boolean shared;

  FragmentRows(boolean open) {
    this.open = open;
  }

  static FragmentRows of(Plane plane) {
    RunCounter counter = new RunCounter();
    OperandReader.read(Operand.of(plane, "offsets"), counter);
    if (counter.runs() > 1 && counter.runs() * MIN_AVERAGE_RUN > counter.rows()) {
      return new BitmapRows(plane.toRoaring(), false);
    }
    RunList runs = new RunList();
    plane.forEachRun(runs::add);
    return new RunRows(runs, false);
  }

  static FragmentRows of(RowSelection selection) {
    if (Objects.requireNonNull(selection, "selection") instanceof RowSelection.Runs runs) {
      return runs.rows;
    }
    return selection instanceof RowSelection.Partial partial ? partial.rows : RunRows.FULL;
  }

  final FragmentRows share() {
    shared = true;
    return this;
  }

  final boolean isShared() {
    return shared;
  }

  /** Returns these rows in a form that may be changed. */
  final FragmentRows writable() {
    return shared ? copy() : this;
  }

  final RowSelection snapshot() {
    if (isFull()) {
      return RowSelection.full();
    }
    return this instanceof RunRows runs
        ? new RowSelection.Runs(runs)
        : new RowSelection.Partial((BitmapRows) this);
  }

  abstract FragmentRows copy();

  /** Returns the other rows of the fragment, which may borrow the storage of these. */
  abstract FragmentRows not();

  /** Returns the same rows as a bitmap: this object, if it is one. */
  abstract BitmapRows asBitmap();

  /** Returns the rows below a length, no longer open-ended. */
  abstract FragmentRows clip(long length);

  abstract boolean isEmpty();

  abstract boolean isFull();

  abstract boolean contains(long offset);

  abstract long count(long from, long to);

  /** Returns whether the storage takes more than about some bytes, in time that follows those. */
  abstract boolean isLargerThan(long bytes);

  /** Returns about how many bytes the storage takes. */
  abstract long bytes();

  /**
   * Adds {@code [start, end)}, where {@code start < end}, to rows that are writable.
   *
   * @return these rows, or others to take their place
   */
  abstract FragmentRows add(long start, long end);

  /** Returns these rows, or others to take their place, with one offset added or removed. */
  abstract FragmentRows flip(long offset);

  /** Sends the rows of {@code [from, to)} to a sink, in whatever pieces are cheapest. */
  abstract void read(long from, long to, RowSink sink);

  abstract void forEachRun(long from, long to, RunConsumer action);

  /** Passes {@code base} plus each offset below a length to {@code action}. */
  void forEachRow(long base, long length, LongConsumer action) {
    forEachRun(
        0,
        length,
        (start, end) -> {
          for (long offset = start; offset < end; offset++) {
            action.accept(base | offset);
          }
        });
  }

  /** Iterates over rows that do not change meanwhile. */
  abstract Iterator<Run> runs(long length);

  final Plane toPlane(long length) {
    TreeBuilder tree = new TreeBuilder(length);
    read(0, length, tree);
    return tree.build();
  }

  /** Returns a new bitmap whose containers depend on the rows alone. */
  RoaringBitmap toRoaring(long length) {
    RoaringWriter writer = new RoaringWriter();
    read(0, length, writer);
    return writer.build();
  }

  final boolean sameRows(FragmentRows other) {
    if (open != other.open) {
      return false;
    }
    Iterator<Run> these = runs(Plane.MAX_LENGTH);
    Iterator<Run> those = other.runs(Plane.MAX_LENGTH);
    while (these.hasNext() && those.hasNext()) {
      if (!these.next().equals(those.next())) {
        return false;
      }
    }
    return these.hasNext() == those.hasNext();
  }

  final int contentHash() {
    RunHash hash = new RunHash(open ? 1 : 0);
    forEachRun(0, Plane.MAX_LENGTH, hash);
    return hash.value();
  }

  final String describe() {
    if (isFull()) {
      return "Full";
    }
    long count = count(0, Plane.MAX_LENGTH);
    return "%s[%s rows]"
        .formatted(
            this instanceof RunRows ? "Runs" : "Partial",
            open ? "all but " + (Plane.MAX_LENGTH - count) : count);
  }
}
