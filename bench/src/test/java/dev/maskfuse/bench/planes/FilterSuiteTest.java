package dev.maskfuse.bench.planes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.bench.harness.Agreement;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.Plane;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;

/** Holds every engine of the filter suite to a row-at-a-time oracle, on a made-up index. */
class FilterSuiteTest {
  private static final int ROWS = 300_000;
  private static final Index INDEX = index();

  /** Has bitmaps of every density, and of runs. */
  private static Index index() {
    Random random = new Random(1);
    List<RoaringBitmap> bitmaps = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      RoaringBitmap bitmap = new RoaringBitmap();
      int run = i % 3 == 0 ? 500 : 1;
      random
          .longs((20_000 >> (i % 7)) / run + 1, 0, ROWS - run)
          .forEach(row -> bitmap.add(row, row + run));
      bitmap.runOptimize();
      bitmaps.add(bitmap);
    }
    return new Index(bitmaps, ROWS);
  }

  private static final class Oracle implements Engine {
    private final List<BitSet> sets = INDEX.bitmaps().stream().map(BitSetUtil::bitsetOf).toList();
    private final Map<Filter, int[]> answers = new HashMap<>();

    private boolean inAny(int[] clause, int row) {
      for (int bitmap : clause) {
        if (sets.get(bitmap).get(row)) {
          return true;
        }
      }
      return false;
    }

    private int[] rows(Filter filter) {
      return answers.computeIfAbsent(
          filter,
          any ->
              IntStream.range((int) filter.lo, (int) filter.hi)
                  .filter(row -> inAny(filter.clauses[0], row) && !inAny(filter.excluded, row))
                  .filter(row -> Stream.of(filter.clauses).allMatch(clause -> inAny(clause, row)))
                  .toArray());
    }

    @Override
    public long count(Filter filter) {
      return rows(filter).length;
    }

    @Override
    public int page(Filter filter, long[] page) {
      int[] rows = rows(filter);
      int size = Math.min(page.length, rows.length);
      IntStream.range(0, size).forEach(i -> page[i] = rows[i]);
      return size;
    }

    @Override
    public long sumOfRows(Filter filter) {
      return IntStream.of(rows(filter)).asLongStream().sum();
    }

    @Override
    public Object keep(Filter filter) {
      return sumOfRows(filter) + count(filter);
    }
  }

  @Test
  void everyContestantAgreesWithTheOracle() throws Exception {
    List<Filter> filters =
        new ArrayList<>(new FilterDraw(INDEX, 1).ofDistinctShapes(FilterBench.FILTERS));
    filters.add(
        new Filter(new int[][] {{1, 2, 4}, {4, 1, 3}, {1, 4, 5}}, new int[] {6}, true, 9, 99_999));
    filters.add(new Filter(new int[][] {{1}, {1, 2}}, new int[] {1}, false, 0, ROWS));
    Worker<Terminal> oracle = new Oracle().askedAll(filters);
    Map<Terminal, Long> digests = Agreement.check(new FilterBench(), new Workload(INDEX, filters));
    for (Terminal terminal : Terminal.ALL) {
      assertEquals(Digests.of(oracle.run(terminal)), digests.get(terminal), terminal.label);
    }
  }

  @Test
  void filtersSelectSomethingInShapesOfTheirOwn() {
    List<Filter> filters = new FilterDraw(INDEX, 2).ofDistinctShapes(FilterBench.FILTERS);
    Oracle oracle = new Oracle();
    assertEquals(FilterBench.FILTERS, filters.stream().map(Filter::shape).distinct().count());
    for (Filter filter : filters) {
      assertTrue(oracle.any(filter));
      assertFalse(INDEX.bitmaps().contains(RoaringBitmap.bitmapOf(oracle.rows(filter))));
    }
  }

  @Test
  void kernelsMatchTheirShapes() {
    Plane[] planes = INDEX.resident();
    Oracle oracle = new Oracle();
    for (Filter.Shape shape : FixedShapes.SHAPES) {
      for (Filter filter : new FilterDraw(INDEX, 3).of(shape, 4)) {
        assertEquals(oracle.count(filter), FixedShapes.bind(filter, planes).getAsLong());
      }
    }
  }
}
