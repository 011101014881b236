package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.Planes;
import java.util.Iterator;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** What the variants of {@link RowSelection} share: a view of rows that no longer change. */
abstract class Snapshot {
  final FragmentRows rows;

  Snapshot(FragmentRows rows) {
    this.rows = rows.share();
  }

  public boolean isOpenEnded() {
    return rows.open;
  }

  public boolean contains(long offset) {
    return offset >>> 32 == 0 && rows.contains(offset);
  }

  public OptionalLong count() {
    return rows.open ? OptionalLong.empty() : OptionalLong.of(count(Plane.MAX_LENGTH));
  }

  public long count(long length) {
    return rows.count(0, Planes.checkLength(length));
  }

  public void forEachRun(RunConsumer action) {
    forEachRun(ownLength(), action);
  }

  public void forEachRun(long length, RunConsumer action) {
    rows.forEachRun(0, Planes.checkLength(length), Objects.requireNonNull(action, "action"));
  }

  public Iterator<Run> runs() {
    return runs(ownLength());
  }

  public Iterator<Run> runs(long length) {
    return rows.runs(Planes.checkLength(length));
  }

  public Plane toPlane(long length) {
    return rows.toPlane(Planes.checkLength(length));
  }

  public RoaringBitmap toRoaring() {
    return rows.toRoaring(ownLength());
  }

  private long ownLength() {
    if (rows.open) {
      throw new IllegalStateException("This selection is open-ended. Give the fragment's length.");
    }
    return Plane.MAX_LENGTH;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Snapshot selection && rows.sameRows(selection.rows);
  }

  @Override
  public int hashCode() {
    return rows.contentHash();
  }

  @Override
  public String toString() {
    return rows.describe();
  }
}
