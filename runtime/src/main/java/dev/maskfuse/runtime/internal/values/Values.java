package dev.maskfuse.runtime.internal.values;

import org.jspecify.annotations.Nullable;

/** The {@link Keys} of a lane's rows, null or not. It is immutable, whatever it borrows. */
public final class Values {
  public final int length;

  /** Whether every key fits an int. */
  public final boolean narrow;

  /** Those of resident values. Nothing is known of borrowed ones. */
  public final @Nullable Bounds bounds;

  private final Zone[] zones;

  private Values(int length, boolean narrow, Zone[] zones, @Nullable Bounds bounds) {
    this.length = length;
    this.narrow = narrow;
    this.zones = zones;
    this.bounds = bounds;
  }

  /** Takes borrowed memory, which serves as every zone. */
  public static Values borrowed(Zone memory, int length, boolean narrow) {
    return new Values(length, narrow, new Zone[] {memory}, null);
  }

  /** Takes one zone for each {@link Zone#ROWS} rows, and reads them for their bounds. */
  public static Values resident(Zone[] zones, int length, Workspace space) {
    Bounds bounds = new Bounds(zones, length, space);
    boolean fits = bounds.least() >= Integer.MIN_VALUE && bounds.greatest() <= Integer.MAX_VALUE;
    return new Values(length, fits, zones, bounds);
  }

  /** Returns what holds a row. */
  public Zone zone(long row) {
    return zones[bounds == null ? 0 : (int) (row >>> Zone.SHIFT)];
  }

  /** Returns the key of a row below the length. */
  public long key(long row) {
    return zone(row).key(row);
  }

  /** Estimates the heap that it keeps alive, with compressed pointers. */
  public long sizeInBytes() {
    long bytes = 48 + 4L * zones.length + (bounds == null ? 0 : bounds.sizeInBytes());
    for (Zone zone : zones) {
      bytes += zone.sizeInBytes();
    }
    return bytes;
  }
}
