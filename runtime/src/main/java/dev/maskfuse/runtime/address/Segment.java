package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.RunConsumer;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * Some consecutive positions of a {@link RowIdSequence}, and no relation of a segment file. Its
 * records are public in their class files, so the comparison with the release takes any other name
 * for a break.
 */
sealed interface Segment {
  long length();

  /** Passes on the positions, from 0, whose ids a mask selects. Runs may be adjacent. */
  void select(RowAddressMask mask, RunConsumer action);

  static Segment withHoles(long start, long end, long[] holes) {
    long[] relative = LongStream.of(holes).map(hole -> hole - start).toArray();
    return new Range(
        start,
        end,
        offset -> {
          int at = Arrays.binarySearch(relative, offset);
          return offset - (at >= 0 ? at : -at - 1);
        });
  }

  /**
   * Some ids of a range, ascending. A run of ids is then a run of positions, whatever its holes.
   *
   * @param idsBefore for a distance from {@code start}, how many ids come before it
   */
  record Range(long start, long end, LongUnaryOperator idsBefore) implements Segment {
    @Override
    public long length() {
      return idsBefore.applyAsLong(end - start);
    }

    @Override
    public void select(RowAddressMask mask, RunConsumer action) {
      mask.forEachRun(
          start,
          end,
          (from, to) -> {
            long first = idsBefore.applyAsLong(from - start);
            long last = idsBefore.applyAsLong(to - start);
            if (first < last) {
              action.accept(first, last);
            }
          });
    }
  }

  /** Ids that are listed one by one. */
  final class Listed implements Segment {
    private final long[] ids;

    Listed(long[] ids) {
      this.ids = ids;
    }

    @Override
    public long length() {
      return ids.length;
    }

    @Override
    public void select(RowAddressMask mask, RunConsumer action) {
      for (int i = 0; i < ids.length; i++) {
        if (mask.contains(ids[i])) {
          action.accept(i, i + 1L);
        }
      }
    }
  }
}
