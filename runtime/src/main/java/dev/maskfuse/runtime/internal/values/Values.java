package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.serial.FieldCopyGuard;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@link Keys} of a lane's rows, null or not. It is immutable, whatever it borrows. */
public final class Values {
  public final int length;

  /** Whether every key fits an int. */
  public final boolean narrow;

  /** Those of resident or mapped values. Others have none. */
  public final @Nullable Bounds bounds;

  /** No key lies outside these. */
  public final long least;

  public final long greatest;

  /** Whether a row may have no key, because its {@link Formula} overflows. */
  public final boolean fallible;

  /** Whether the zones lie in a mapped file. */
  public final boolean mapped;

  private final Zone[] zones;

  // Kryo takes fields in order of name, so this one fails before it reaches a mapped buffer.
  @SuppressWarnings("UnusedVariable")
  private final @Nullable Object abortFieldCopy;

  private Values(
      int length,
      boolean narrow,
      Zone[] zones,
      @Nullable Bounds bounds,
      long least,
      long greatest,
      boolean fallible,
      boolean mapped) {
    this.mapped = mapped;
    abortFieldCopy = mapped ? FieldCopyGuard.INSTANCE : null;
    this.least = least;
    this.greatest = greatest;
    this.fallible = fallible;
    this.length = length;
    this.narrow = narrow;
    this.zones = zones;
    this.bounds = bounds;
  }

  /** Takes borrowed memory, which serves as every zone. */
  public static Values borrowed(Zone memory, int length, boolean narrow) {
    long greatest = narrow ? Integer.MAX_VALUE : Long.MAX_VALUE;
    return new Values(length, narrow, new Zone[] {memory}, null, ~greatest, greatest, false, false);
  }

  static Values computed(Formula formula, int length, KeyRange range, boolean fallible) {
    return new Values(
        length, false, new Zone[] {formula}, null, range.least, range.greatest, fallible, false);
  }

  /** Returns one key in every row. */
  public static Values constant(long key, int length) {
    Zone run = new RunZone(new char[] {Zone.ROWS - 1}, new long[] {key});
    return new Values(length, false, new Zone[] {run}, null, key, key, false, false);
  }

  /** Takes one zone for each {@link Zone#ROWS} rows, and reads them for their bounds. */
  public static Values zoned(Zone[] zones, int length, boolean mapped, Workspace space) {
    assert zones.length == Zone.count(length);
    Bounds bounds = new Bounds(zones, length, space);
    boolean fits = bounds.least() >= Integer.MIN_VALUE && bounds.greatest() <= Integer.MAX_VALUE;
    return new Values(
        length, fits, zones, bounds, bounds.least(), bounds.greatest(), false, mapped);
  }

  /** Returns whether the keys are stored, and not computed. */
  public boolean isStored() {
    return bounds != null || !(zones[0] instanceof Formula);
  }

  /** Returns what computes the keys, if they are not stored. */
  public Optional<Formula> formula() {
    return isStored() ? Optional.empty() : Optional.of((Formula) zones[0]);
  }

  /**
   * Returns enough bits for some of its keys, their signs aside. Close bounds save reading them.
   */
  public int bits(long[] keys, int count) {
    long magnitudes = Math.max(~least, greatest);
    if (magnitudes > 1L << 32) {
      magnitudes = 0;
      for (int i = 0; i < count; i++) {
        magnitudes |= keys[i] ^ (keys[i] >> 63);
      }
    }
    return 64 - Long.numberOfLeadingZeros(magnitudes);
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
    long bytes = 64 + 4L * zones.length + (bounds == null ? 0 : bounds.sizeInBytes());
    for (Zone zone : zones) {
      bytes += zone.sizeInBytes();
    }
    return bytes;
  }
}
