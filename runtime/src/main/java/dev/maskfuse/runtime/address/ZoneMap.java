package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * An immutable index of one integer column that keeps the least value, the greatest value and the
 * number of nulls for each zone of rows. Safe to share between threads.
 *
 * <p>A search tests every zone. {@link #mayEqual}, {@link #mayBeBetween} and {@link #mayBeNull}
 * block only the rows that zones rule out, so a row that no zone covers stays a candidate. The
 * other searches return a new map of the zones that could match, as Runs, and so suit only a table
 * whose every row has a zone. The caller must recheck the candidates, and must not negate a result:
 * some of the candidates fail the test too.
 */
public final class ZoneMap {
  private record Zone(long fragment, long start, long end, long min, long max, long nulls) {
    boolean mayHold(long from, long to) {
      return nulls < end - start && Math.max(from, min) <= Math.min(to, max);
    }

    boolean hasNull() {
      return nulls > 0;
    }
  }

  private final Zone[] zones;

  private ZoneMap(Zone[] zones) {
    this.zones = zones;
  }

  /** Returns a builder with no zones. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the zones that may hold a value. */
  public RowAddressMap equalTo(long value) {
    return between(value, value);
  }

  /**
   * Returns the zones that may hold a value from {@code min} to {@code max} inclusive, as in SQL.
   */
  public RowAddressMap between(long min, long max) {
    return search(zone -> zone.mayHold(min, max));
  }

  /** Returns the zones that hold a null. */
  public RowAddressMap isNull() {
    return search(Zone::hasNull);
  }

  /** Returns a block list of the zones that cannot hold a value. */
  public RowAddressMask mayEqual(long value) {
    return mayBeBetween(value, value);
  }

  /**
   * Returns a block list of the zones that hold no value from {@code min} to {@code max} inclusive.
   */
  public RowAddressMask mayBeBetween(long min, long max) {
    return blockOthers(zone -> zone.mayHold(min, max));
  }

  /** Returns a block list of the zones that hold no null. */
  public RowAddressMask mayBeNull() {
    return blockOthers(Zone::hasNull);
  }

  /** Zones may overlap, and then a row that one of them admits is a candidate. */
  private RowAddressMask blockOthers(Predicate<Zone> mayMatch) {
    return RowAddressMask.block(search(mayMatch.negate()).andNot(search(mayMatch)));
  }

  private RowAddressMap search(Predicate<Zone> mayMatch) {
    RowAddressMap found = new RowAddressMap();
    long fragment = 0;
    long start = 0;
    long end = 0;
    for (Zone zone : zones) {
      if (mayMatch.test(zone)) {
        // Joining neighbours here is several times cheaper than inserting each.
        if (zone.fragment != fragment || zone.start != end) {
          found.insertRun(fragment, start, end);
          fragment = zone.fragment;
          start = zone.start;
        }
        end = zone.end;
      }
    }
    found.insertRun(fragment, start, end);
    return found;
  }

  /** Collects zones in any order. Not thread-safe. */
  public static final class Builder {
    private final List<Zone> zones = new ArrayList<>();

    private Builder() {}

    /**
     * Adds the offsets {@code [start, end)} of a fragment as a zone. If all its rows are null,
     * {@code min} and {@code max} are ignored.
     *
     * @throws IllegalArgumentException if the rows are out of range, or the statistics impossible
     */
    public Builder addZone(
        long fragment, long start, long end, long min, long max, long nullCount) {
      RowAddress.checkFragment(fragment);
      RowChecks.checkRun(start, end, Plane.MAX_LENGTH);
      if (nullCount < 0 || nullCount > end - start || (nullCount < end - start && min > max)) {
        throw new IllegalArgumentException(
            "A zone of %s rows cannot have %s nulls, min %s and max %s"
                .formatted(end - start, nullCount, min, max));
      }
      zones.add(new Zone(fragment, start, end, min, max, nullCount));
      return this;
    }

    /**
     * Reads a fragment's values, of which those outside {@code valid} are null, and adds a zone for
     * every {@code zoneRows} of them.
     *
     * @throws IllegalArgumentException if the lengths differ, or {@code zoneRows} is not positive
     */
    public Builder addFragment(long fragment, long[] values, Plane valid, int zoneRows) {
      RowAddress.checkFragment(fragment);
      Checks.sameLength(values.length, "values", valid.length(), "valid");
      if (zoneRows < 1) {
        throw new IllegalArgumentException("A zone cannot have " + zoneRows + " rows");
      }
      for (long start = 0; start < values.length; start += zoneRows) {
        int end = (int) Math.min(values.length, start + zoneRows);
        LongSummaryStatistics present =
            IntStream.range((int) start, end)
                .filter(valid::contains)
                .mapToLong(row -> values[row])
                .summaryStatistics();
        addZone(
            fragment,
            start,
            end,
            present.getMin(),
            present.getMax(),
            end - start - present.getCount());
      }
      return this;
    }

    /** Returns a map of the zones so far. */
    public ZoneMap build() {
      return new ZoneMap(
          zones.stream()
              .sorted(Comparator.comparingLong(Zone::fragment).thenComparingLong(Zone::start))
              .toArray(Zone[]::new));
    }
  }
}
