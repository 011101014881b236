package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Rows;

/** Builds each filter as a mask at run time. */
final class MaskEngine implements Engine {
  private final Rows[] planes;
  private long sum;

  MaskEngine(Rows[] planes) {
    this.planes = planes;
  }

  Mask mask(Filter filter) {
    Mask mask = union(filter.clauses[0]);
    for (int i = 1; i < filter.clauses.length; i++) {
      mask = mask.and(union(filter.clauses[i]));
    }
    for (int excluded : filter.excluded) {
      mask = mask.andNot(planes[excluded]);
    }
    return filter.ranged ? mask.and(range(filter.lo, filter.hi)) : mask;
  }

  private Mask union(int[] clause) {
    Rows[] operands = new Rows[clause.length];
    for (int i = 0; i < clause.length; i++) {
      operands[i] = planes[clause[i]];
    }
    return anyOf(operands);
  }

  @Override
  public long count(Filter filter) {
    return mask(filter).count();
  }

  @Override
  public boolean any(Filter filter) {
    return mask(filter).any();
  }

  @Override
  public int page(Filter filter, long[] page) {
    return mask(filter).rowsInto(0, page);
  }

  @Override
  public long sumOfRows(Filter filter) {
    sum = 0;
    mask(filter).forEachRow(row -> sum += row);
    return sum;
  }

  @Override
  public Object keep(Filter filter) {
    return mask(filter).keep();
  }
}
