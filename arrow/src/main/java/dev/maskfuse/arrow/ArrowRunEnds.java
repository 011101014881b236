package dev.maskfuse.arrow;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.format.MalformedDataException;
import java.util.stream.LongStream;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;

/**
 * Copies run-end-encoded booleans to and from lanes, without decoding them. Ends that are not
 * int16, int32 or int64, and values that are not booleans, are an {@link IllegalArgumentException}.
 */
public final class ArrowRunEnds {
  private ArrowRunEnds() {}

  /**
   * Copies a vector, in time and space that follow its runs. Equal neighbours are merged, null
   * values become null rows, and runs past the vector's row count are clipped. A vector knows only
   * its own nulls: for the child of a struct, use {@link ArrowField#toLane}.
   *
   * @throws MalformedDataException unless the ends are not null, rise strictly from above 0, reach
   *     the row count and have a value each. Its offset is into the buffer of ends.
   */
  public static RunEndBool read(RunEndEncodedVector vector) {
    if (RunChildren.hasPlaceholder(vector) && !vector.getField().getChildren().isEmpty()) {
      try (RunChildren declared = RunChildren.emptyLike(vector)) {
        return read(declared, vector.getValueCount());
      }
    }
    return read(RunChildren.of(vector), vector.getValueCount());
  }

  private static RunEndBool read(RunChildren children, int length) {
    int width = children.endWidth();
    BitVector values = children.booleans();
    BaseIntVector ends = (BaseIntVector) children.ends();
    int runs = ends.getValueCount();
    if (values.getValueCount() < runs) {
      throw new MalformedDataException(
          (long) width * values.getValueCount(),
          "%s run ends have only %s values".formatted(runs, values.getValueCount()));
    }
    Plane.Builder trueRows = Plane.builder(length);
    Plane.Builder validRows = Plane.builder(length);
    long start = 0;
    for (int run = 0; run < runs; run++) {
      long end = end(ends, run, start, width);
      if (start < length && !values.isNull(run)) {
        validRows.addRun(start, Math.min(end, length));
        if (values.get(run) != 0) {
          trueRows.addRun(start, Math.min(end, length));
        }
      }
      start = end;
    }
    if (start < length) {
      throw new MalformedDataException(
          (long) width * runs, "the runs end at %s, short of %s rows".formatted(start, length));
    }
    RunEndBool lane = RunEndBool.encode(trueRows.build());
    Plane valid = validRows.build();
    return valid.count() == length ? lane : lane.withValidity(valid);
  }

  private static long end(BaseIntVector ends, int run, long start, int width) {
    if (ends.isNull(run)) {
      throw new MalformedDataException((long) width * run, "run end " + run + " is null");
    }
    long end = ends.getValueAsLong(run);
    if (end <= start) {
      throw new MalformedDataException(
          (long) width * run, "run end %s is %s, not above %s".formatted(run, end, start));
    }
    return end;
  }

  /**
   * Replaces a vector's contents with the fewest runs that hold a lane, in time that follows those
   * runs and, for a packed lane, its mixed words. Its children get new buffers and release their
   * old ones. After a failure, that of its allocator included, the target is unchanged.
   *
   * <p>The target may be new. If its children are still placeholders, it gets those that its field
   * declares or, where that declares none, int32 {@code run_ends} and nullable {@code values}. Its
   * field then changes, so call {@code syncSchema} on a batch that already holds it.
   *
   * @throws IllegalArgumentException if the length is above 32,767 for 16-bit ends or
   *     2<sup>31</sup> - 1 for the others, or there are nulls and the field of the values is not
   *     nullable
   */
  public static void write(BoolLane lane, RunEndEncodedVector target) {
    try (RunChildren staged = RunChildren.emptyLike(target)) {
      int width = staged.endWidth();
      BitVector values = staged.booleans();
      // Arrow Java counts rows in an int, even when the ends are longs.
      long limit = width == Short.BYTES ? Short.MAX_VALUE : Integer.MAX_VALUE;
      if (lane.length() > limit) {
        throw new IllegalArgumentException(
            "%s rows do not fit a vector with %s-bit run ends, which holds %s"
                .formatted(lane.length(), Byte.SIZE * width, limit));
      }
      long[] starts = runStarts(lane);
      ArrowBits.write(lane.take(starts), values);
      BaseIntVector ends = (BaseIntVector) staged.ends();
      ends.setInitialCapacity(starts.length);
      ends.allocateNew();
      for (int run = 0; run < starts.length; run++) {
        ends.setWithPossibleTruncate(
            run, run + 1 < starts.length ? starts[run + 1] : lane.length());
      }
      ends.setValueCount(starts.length);
      staged.moveTo(target);
    }
    target.setValueCount((int) lane.length());
  }

  /** Returns row 0 and each row that differs from the one before, in order. */
  private static long[] runStarts(BoolLane lane) {
    LongStream.Builder edges = LongStream.builder().add(0);
    lane.toPlane().forEachRun((start, end) -> edges.add(start).add(end));
    lane.validRows().forEachRun((start, end) -> edges.add(start).add(end));
    return edges.build().filter(row -> row < lane.length()).sorted().distinct().toArray();
  }
}
