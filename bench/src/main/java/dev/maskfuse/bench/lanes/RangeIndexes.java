package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Worker;
import org.roaringbitmap.RangeBitmap;
import org.roaringbitmap.RoaringBitmap;

/** Answers from RoaringBitmap's {@code RangeBitmap}, which is an index on each column. */
final class RangeIndexes implements Worker<Columns.Work> {
  private final RangeBitmap a;
  private final RangeBitmap b;
  private final RangeBitmap c;
  private final Columns columns;
  private long sum;

  RangeIndexes(Columns columns) {
    a = append(columns.a, columns.bits).build();
    b = append(columns.b, columns.bits).build();
    c = append(columns.c, columns.bits).build();
    this.columns = columns;
  }

  static RangeBitmap.Appender append(int[] values, int bits) {
    RangeBitmap.Appender appender = RangeBitmap.appender((1L << bits) - 1);
    for (int value : values) {
      appender.add(value);
    }
    return appender;
  }

  /** The most selective predicate goes first, and is the context of the next. */
  @Override
  public Object run(Columns.Work work) {
    if (work == Columns.Work.BETWEEN) {
      return a.betweenCardinality(columns.aMin, columns.aMax);
    }
    RoaringBitmap rows = c.lte(columns.cMax, b.between(columns.bMin, columns.bMax));
    int[] summed = columns.summed;
    sum = 0;
    a.between(columns.aMin, columns.aMax, rows).forEach((int row) -> sum += summed[row]);
    return sum;
  }
}
