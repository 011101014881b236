package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Worker;
import org.roaringbitmap.RangeBitmap;
import org.roaringbitmap.RoaringBitmap;

/** Answers from RoaringBitmap's {@code RangeBitmap}, which is an index on each column. */
final class RangeIndexes implements Worker<Columns.Work> {
  private final RangeBitmap a;
  private final RangeBitmap b;
  private final RangeBitmap c;
  private final int[] summed;
  private long sum;

  RangeIndexes(Columns columns) {
    a = index(columns.a);
    b = index(columns.b);
    c = index(columns.c);
    summed = columns.summed;
  }

  static RangeBitmap.Appender append(int[] values) {
    RangeBitmap.Appender appender = RangeBitmap.appender(Columns.BOUND - 1);
    for (int value : values) {
      appender.add(value);
    }
    return appender;
  }

  static RangeBitmap index(int[] values) {
    return append(values).build();
  }

  /** The most selective predicate goes first, and is the context of the next. */
  @Override
  public Object run(Columns.Work work) {
    if (work == Columns.Work.BETWEEN) {
      return a.betweenCardinality(Columns.A_MIN, Columns.A_MAX);
    }
    RoaringBitmap rows = c.lte(Columns.C_MAX, b.between(Columns.B_MIN, Columns.B_MAX));
    sum = 0;
    a.between(Columns.A_MIN, Columns.A_MAX, rows).forEach((int row) -> sum += summed[row]);
    return sum;
  }
}
