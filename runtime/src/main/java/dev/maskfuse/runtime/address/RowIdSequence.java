package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.tree.Copies;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;

/**
 * The ids of a fragment's rows, in the order in which it stores them, as a list of segments. An id
 * is an unsigned {@code long} below the reserved fragment's addresses, so a {@link RowAddressMask}
 * can select it. Immutable and safe to share between threads.
 */
public final class RowIdSequence {
  private final List<Segment> segments;
  private final long length;

  private RowIdSequence(List<Segment> segments, long length) {
    this.segments = segments;
    this.length = length;
  }

  /** Returns a builder with no ids. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the number of ids. */
  public long length() {
    return length;
  }

  /**
   * Passes the positions whose ids a mask selects to {@code action}, as ascending maximal runs.
   * Holes take no position. On the three kinds of range it costs the mask's runs there; on an array
   * it costs a look-up for each id.
   */
  public void forEachOffsetRun(RowAddressMask mask, RunConsumer action) {
    Objects.requireNonNull(mask, "mask");
    RunJoiner joiner = new RunJoiner(action);
    long position = 0;
    for (Segment segment : segments) {
      long base = position;
      segment.select(mask, (start, end) -> joiner.addRun(base + start, base + end));
      position += segment.length();
    }
    joiner.finish();
  }

  /** Returns the runs of {@link #forEachOffsetRun} in a new list. */
  public List<Run> offsetRuns(RowAddressMask mask) {
    List<Run> runs = new ArrayList<>();
    forEachOffsetRun(mask, (start, end) -> runs.add(new Run(start, end)));
    return runs;
  }

  /**
   * Appends segments, copying their arguments. Each method throws {@link IllegalArgumentException},
   * and appends nothing, if its ids are out of range or out of the order that it requires, or if
   * the sequence would pass 2<sup>32</sup> ids. Not thread-safe.
   */
  public static final class Builder {
    private final List<Segment> segments = new ArrayList<>();
    private long length;

    private Builder() {}

    /** Appends the ids {@code [start, end)}. */
    public Builder range(long start, long end) {
      return rangeWithHoles(start, end);
    }

    /** Appends the ids {@code [start, end)} but for some holes, which ascend within it. */
    public Builder rangeWithHoles(long start, long end, long... holes) {
      RowAddress.checkRange(start, end);
      long[] ids = checkAscending(holes.clone());
      if (ids.length > 0
          && (RowAddress.compare(ids[0], start) < 0
              || RowAddress.compare(ids[ids.length - 1], end) >= 0)) {
        throw new IllegalArgumentException("A hole lies outside its range");
      }
      return append(Segment.withHoles(start, end, ids));
    }

    /** Appends {@code start + i} for each member {@code i} of a plane. */
    public Builder rangeWithBitmap(long start, Plane present) {
      RowAddress.checkRange(start, start + present.length());
      Plane resident = Copies.onHeap(present);
      return append(new Segment.Range(start, start + resident.length(), resident::rank));
    }

    /** Appends ids that ascend. */
    public Builder sortedArray(long... ids) {
      return array(checkAscending(ids));
    }

    /** Appends ids in any order. */
    public Builder array(long... ids) {
      long[] copy = ids.clone();
      LongStream.of(copy).forEach(id -> RowAddress.checkFragment(RowAddress.fragment(id)));
      return append(new Segment.Listed(copy));
    }

    private static long[] checkAscending(long[] ids) {
      for (int i = 1; i < ids.length; i++) {
        if (RowAddress.compare(ids[i - 1], ids[i]) >= 0) {
          throw new IllegalArgumentException(
              "Id %s at index %s does not ascend".formatted(Long.toUnsignedString(ids[i]), i));
        }
      }
      return ids;
    }

    private Builder append(Segment segment) {
      if (Long.compareUnsigned(segment.length(), Plane.MAX_LENGTH - length) > 0) {
        throw new IllegalArgumentException("A sequence cannot have more than 2^32 ids");
      }
      segments.add(segment);
      length += segment.length();
      return this;
    }

    /** Returns the sequence so far. */
    public RowIdSequence build() {
      return new RowIdSequence(List.copyOf(segments), length);
    }
  }
}
