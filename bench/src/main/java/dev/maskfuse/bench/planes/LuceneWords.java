package dev.maskfuse.bench.planes;

import org.apache.lucene.util.FixedBitSet;

/** Runs filters with Lucene's {@code FixedBitSet}, a whole set at a time in reused scratch. */
final class LuceneWords implements Engine {
  private final FixedBitSet[] sets;
  private final FixedBitSet rows;
  private final FixedBitSet union;

  LuceneWords(Index index) {
    sets = LuceneSets.flat(index);
    rows = new FixedBitSet(sets[0].length());
    union = new FixedBitSet(sets[0].length());
  }

  @Override
  public long count(Filter filter) {
    int[][] clauses = filter.clauses;
    narrow(filter, clauses.length - 1);
    return FixedBitSet.intersectionCount(rows, union(clauses[clauses.length - 1]));
  }

  /** Reads a word of each set at a time, since it can stop early. */
  @Override
  public int page(Filter filter, long[] page) {
    int size = 0;
    for (long base = filter.lo & -64; base < filter.hi && size < page.length; base += 64) {
      int at = (int) (base >>> 6);
      long word = base < filter.lo ? -1L << filter.lo : -1L;
      word &= base + 64 > filter.hi ? ~(-1L << filter.hi) : -1L;
      for (int i = 0; i < filter.clauses.length && word != 0; i++) {
        word &= word(filter.clauses[i], at);
      }
      word &= word == 0 ? 0 : ~word(filter.excluded, at);
      for (; word != 0 && size < page.length; word &= word - 1) {
        page[size++] = base + Long.numberOfTrailingZeros(word);
      }
    }
    return size;
  }

  @Override
  public long sumOfRows(Filter filter) {
    narrow(filter, filter.clauses.length);
    long[] words = rows.getBits();
    long sum = 0;
    for (int at = 0; at < words.length; at++) {
      for (long word = words[at]; word != 0; word &= word - 1) {
        sum += 64L * at + Long.numberOfTrailingZeros(word);
      }
    }
    return sum;
  }

  @Override
  public Object keep(Filter filter) {
    narrow(filter, filter.clauses.length);
    return rows.clone();
  }

  /** Leaves in {@link #rows} the first so many ORs, within the range and less what is excluded. */
  private void narrow(Filter filter, int size) {
    unionInto(filter.clauses[0], rows);
    for (int i = 1; i < size; i++) {
      rows.and(union(filter.clauses[i]));
    }
    for (int excluded : filter.excluded) {
      rows.andNot(sets[excluded]);
    }
    if (filter.lo > 0) {
      rows.clear(0, (int) filter.lo);
    }
    if (filter.hi < rows.length()) {
      rows.clear((int) filter.hi, rows.length());
    }
  }

  private FixedBitSet union(int[] clause) {
    return clause.length == 1 ? sets[clause[0]] : unionInto(clause, union);
  }

  private FixedBitSet unionInto(int[] clause, FixedBitSet target) {
    System.arraycopy(sets[clause[0]].getBits(), 0, target.getBits(), 0, target.getBits().length);
    for (int i = 1; i < clause.length; i++) {
      target.or(sets[clause[i]]);
    }
    return target;
  }

  private long word(int[] clause, int at) {
    long word = 0;
    for (int set : clause) {
      word |= sets[set].getBits()[at];
    }
    return word;
  }
}
