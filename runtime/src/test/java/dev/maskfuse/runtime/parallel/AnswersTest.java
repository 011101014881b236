package dev.maskfuse.runtime.parallel;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.FragmentLengths;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.TotalsSample;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswersTest {
  private static final long MAX = Long.MAX_VALUE;
  private static final long SPAN = 1 << 18;
  private static final Parallel THREE = Parallel.on(ForkJoinPool.commonPool(), 3);
  private static final Parallel IN_ORDER = Parallel.on(Runnable::run, 2);
  private static final RowAddressMap THREE_FRAGMENTS =
      RowAddressMap.of(RowAddress.of(1, 0), RowAddress.of(2, 0), RowAddress.of(3, 0));

  @Test
  void extentsAreFewAlignedAndCoverTheWindow() {
    Seeds.forEach(
        300,
        random -> {
          long length = Samples.length(random);
          long[] window = Samples.range(length, random);
          int threads = 1 + random.nextInt(4);
          Map<Long, Long> seen = new ConcurrentSkipListMap<>();
          Parallel.on(ForkJoinPool.commonPool(), threads)
              .within(window[0], window[1])
              .count(
                  length,
                  (lo, hi) -> {
                    assertNull(seen.put(lo, hi));
                    return 0L;
                  });
          assertTrue(!seen.isEmpty() && seen.size() <= 8 * threads);
          long at = window[0];
          for (Map.Entry<Long, Long> extent : seen.entrySet()) {
            assertEquals(at, extent.getKey());
            at = extent.getValue();
            assertTrue(at == window[1] || at % SPAN == 0);
          }
          assertEquals(window[1], at);
        });
  }

  @Test
  void rowsMatchTheModel() {
    Seeds.forEach(
        100,
        random -> {
          long length = Samples.length(random);
          Model model = Samples.model(length, random);
          Plane plane = Form.any(model, random);
          long[] window = Samples.range(length, random);
          long count = model.count(window[0], window[1]);
          Extents extents = THREE.within(window[0], window[1]);
          Extents.Query<Long> counted = (lo, hi) -> plane.rank(hi) - plane.rank(lo);
          assertEquals(count, extents.count(length, counted));
          assertEquals(count > 0, extents.any(length, (lo, hi) -> counted.apply(lo, hi) > 0));
          assertEquals(
              count == window[1] - window[0],
              extents.all(length, (lo, hi) -> counted.apply(lo, hi) == hi - lo));
          Plane kept = extents.keep(length, (lo, hi) -> plane);
          assertEquals(count, kept.count());
          assertEquals(count, kept.rank(window[1]) - kept.rank(window[0]));
          kept.forEachRun((start, end) -> assertEquals(end - start, counted.apply(start, end)));
        });
  }

  @Test
  void stoppingEarlyHidesNoFailedCheck() {
    Plane shorter = Plane.full(5 * SPAN);
    assertThrows(
        IndexOutOfBoundsException.class,
        () -> THREE.any(90 * SPAN, (lo, hi) -> shorter.rank(hi) > shorter.rank(lo)));
  }

  /** Sums a table that has one value at the start of each span. */
  private static long sum(long... values) {
    return THREE.sum(values.length * SPAN, (lo, hi) -> sumWithin(values, lo, hi));
  }

  private static long sumWithin(long[] values, long lo, long hi) {
    return Arrays.stream(values, (int) (lo / SPAN), (int) (hi / SPAN))
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ZERO, BigInteger::add)
        .longValueExact();
  }

  @Test
  void onlyATotalThatDoesNotFitOverflows() {
    assertEquals(MAX - 1, sum(MAX, MAX, -MAX, -1));
    assertEquals(Long.MIN_VALUE, sum(-MAX, -1));
    assertThrows(ArithmeticException.class, () -> sum(MAX, 1));
    long[] many = new long[96];
    Arrays.fill(many, 0, 48, MAX);
    Arrays.fill(many, 48, 95, -MAX);
    assertEquals(MAX, sum(many));
    many[95] = 1;
    assertThrows(ArithmeticException.class, () -> sum(many));
  }

  @Test
  void aRunningSumByKeyMayOverflow() {
    long[] values = {MAX, MAX, -MAX};
    long[] sums = {7, 7};
    IN_ORDER.sumBy(3 * SPAN, sums, (lo, hi, part) -> part[1] = sumWithin(values, lo, hi));
    assertArrayEquals(new long[] {0, MAX}, sums);
    IN_ORDER
        .over(THREE_FRAGMENTS, fragment -> 1)
        .sumBy(sums, (fragment, rows, part) -> part[0] = -values[(int) fragment - 1]);
    assertArrayEquals(new long[] {-MAX, 0}, sums);
  }

  @Test
  void anExtentsSumByKeyMayOverflow() {
    long[] values = new long[96];
    values[0] = -MAX;
    Arrays.fill(values, 94, 96, MAX);
    long length = values.length * SPAN;
    long[] sums = {7, 7};
    long[] counts = {7, 7};
    THREE.sumBy(length, sums, (lo, hi, part) -> part[1] += sumWithin(values, lo, hi));
    assertArrayEquals(new long[] {0, MAX}, sums);
    THREE.sumBy(
        length,
        sums,
        counts,
        (lo, hi, s, c) -> {
          c[0] += hi - lo;
          s[0] += sumWithin(values, lo, hi);
        });
    assertArrayEquals(new long[] {MAX, 0}, sums);
    assertArrayEquals(new long[] {length, 0}, counts);
  }

  @Test
  void aSumByKeyThatDoesNotFitNamesItsKeyAndWritesNothing() {
    long[] sums = {7, 7};
    long[] counts = {7, 7};
    assertRefused(
        ArithmeticException.class,
        "under the key 1 does not fit a long",
        () -> THREE.sumBy(3 * SPAN, sums, counts, (lo, hi, s, c) -> s[1] = MAX));
    assertRefused(
        ArithmeticException.class,
        "under the key 0 does not fit a long",
        () -> THREE.over(THREE_FRAGMENTS, f -> 1).sumBy(sums, (f, rows, part) -> part[0] = -MAX));
    assertArrayEquals(new long[] {7, 7}, sums);
    assertArrayEquals(new long[] {7, 7}, counts);
  }

  @Test
  void doublesAreAddedSpanBySpan() {
    Seeds.forEach(
        20,
        random -> {
          double[] spans =
              random.doubles(200).map(x -> Math.scalb(x - 0.5, random.nextInt(40))).toArray();
          Extents.Query<Double> inOrder =
              (lo, hi) ->
                  Arrays.stream(spans, (int) (lo / SPAN), (int) (hi / SPAN)).reduce(0, Double::sum);
          assertEquals(inOrder.apply(0, 200 * SPAN), THREE.sumDouble(200 * SPAN, inOrder));
        });
  }

  @Test
  void extremesSkipEmptyExtentsAndFollowMath() {
    long length = 3 * SPAN;
    Extents.Query<OptionalInt> ints =
        (lo, hi) -> lo == 0 ? OptionalInt.empty() : OptionalInt.of((int) lo);
    assertEquals(OptionalInt.of(1 << 18), THREE.minInt(length, ints));
    assertEquals(OptionalInt.of(2 << 18), THREE.maxInt(length, ints));
    assertEquals(OptionalInt.empty(), THREE.maxInt(0, ints));
    assertEquals(OptionalLong.of(SPAN), THREE.minLong(length, (lo, hi) -> OptionalLong.of(hi)));
    assertEquals(OptionalLong.of(length), THREE.maxLong(length, (lo, hi) -> OptionalLong.of(hi)));
    Extents.Query<OptionalDouble> zeros = (lo, hi) -> OptionalDouble.of(lo == SPAN ? -0.0 : 0.0);
    assertEquals(OptionalDouble.of(-0.0), THREE.minDouble(length, zeros));
    assertEquals(OptionalDouble.of(0.0), THREE.maxDouble(length, zeros));
    assertEquals(
        OptionalDouble.of(Double.NaN),
        THREE.minDouble(length, (lo, hi) -> OptionalDouble.of(lo == SPAN ? Double.NaN : 1)));
  }

  @Test
  void groupedTotalsOverwriteOnlyOnSuccess() {
    long length = 50 * SPAN + 1;
    long[] sums = {7, 7};
    long[] counts = {7, 7};
    THREE.sumBy(
        length,
        sums,
        counts,
        (lo, hi, s, c) -> {
          s[0] += lo - hi;
          c[1] += hi - lo;
        });
    assertArrayEquals(new long[] {-length, 0}, sums);
    assertArrayEquals(new long[] {0, length}, counts);
    THREE.sumBy(length, sums, (lo, hi, s) -> s[1] = hi - lo);
    assertArrayEquals(counts, sums);
    assertThrows(
        IndexOutOfBoundsException.class,
        () -> THREE.countBy(length, counts, (lo, hi, c) -> c[hi == length ? 2 : 0]++));
    assertArrayEquals(sums, counts);
    THREE.countBy(length, counts, (lo, hi, c) -> c[0] = hi - lo);
    assertArrayEquals(new long[] {length, 0}, counts);
  }

  /** Each extent costs a pass over the output. */
  @ParameterizedTest
  @CsvSource({"1, 16", "200000, 5", "2000000, 2"})
  void manyKeysMeanFewerExtents(int keys, long extents) {
    long[] counts = new long[keys];
    IN_ORDER.countBy(64 * SPAN, counts, (lo, hi, c) -> c[0]++);
    assertEquals(extents, counts[0]);
  }

  /** The first fragments have many groups, so that the later ones wait to be merged. */
  @ParameterizedTest
  @ValueSource(ints = {1, 32, 33, 64, 96, 100})
  void everyFragmentsTotalsAreMerged(int count) {
    RowAddressMap map = new RowAddressMap();
    LongStream.range(0, count).forEach(map::insertFragment);
    SelectedFragments.Query<Totals> byRow =
        (fragment, rows) -> {
          int length = (int) rows.length();
          IntLane keys = IntLane.wrap(IntStream.range(0, length).toArray());
          return TotalsSample.finish(Aggregator.over(length).groupBy(keys).count(), length);
        };
    FragmentLengths lengths = fragment -> fragment == 0 ? 500 : 1;
    List<Totals> parts =
        LongStream.range(0, count)
            .mapToObj(fragment -> byRow.apply(fragment, Plane.full(lengths.length(fragment))))
            .toList();
    assertEquals(Optional.of(Totals.mergeAll(parts)), IN_ORDER.over(map, lengths).aggregate(byRow));
  }

  @Test
  void fragmentsAreClippedSnapshots() {
    RowAddressMap map = RowAddressMap.of(RowAddress.of(4, 2), RowAddress.of(4, 500));
    map.insertFragment(1);
    map.insertRun(7, 60, 900);
    FragmentLengths lengths = fragment -> 10 * fragment;
    RowAddressMap resolved = map.resolve(lengths);
    SelectedFragments fragments = THREE.over(map, lengths);
    map.insert(RowAddress.of(4, 3));
    map.insertFragment(2);

    assertEquals(21, fragments.count((f, rows) -> rows.count()));
    assertEquals(resolved, fragments.keep((f, rows) -> rows));
    assertTrue(fragments.keep((f, rows) -> Plane.empty(rows.length())).isEmpty());
    assertThrows(IllegalArgumentException.class, () -> fragments.keep((f, rows) -> Plane.full(10)));
    assertTrue(fragments.any((f, rows) -> f == 7));
    assertFalse(fragments.any((f, rows) -> f == 2));
    assertTrue(fragments.all((f, rows) -> rows.length() == 10 * f));
    assertFalse(fragments.all((f, rows) -> f < 7));
    assertEquals(
        Long.MAX_VALUE, fragments.sum((f, rows) -> f < 7 ? Long.MAX_VALUE : -Long.MAX_VALUE));
    assertEquals(1.0, fragments.sumDouble((f, rows) -> f == 1 ? 1e30 : f == 4 ? -1e30 : 1));
    assertEquals(OptionalInt.of(1), fragments.minInt((f, rows) -> OptionalInt.of((int) f)));
    assertEquals(OptionalInt.of(7), fragments.maxInt((f, rows) -> OptionalInt.of((int) f)));
    assertEquals(OptionalLong.of(1), fragments.minLong((f, rows) -> OptionalLong.of(f)));
    assertEquals(OptionalLong.of(7), fragments.maxLong((f, rows) -> OptionalLong.of(f)));
    assertEquals(
        OptionalDouble.of(1), fragments.minDouble((f, rows) -> OptionalDouble.of((double) f)));
    assertEquals(
        OptionalDouble.of(7), fragments.maxDouble((f, rows) -> OptionalDouble.of((double) f)));
    long[] sums = new long[2];
    long[] counts = new long[2];
    fragments.sumBy(
        sums,
        counts,
        (f, rows, s, c) -> {
          s[0] = f;
          c[(int) f % 2] = rows.count();
        });
    assertArrayEquals(new long[] {12, 0}, sums);
    assertArrayEquals(new long[] {1, 20}, counts);
    fragments.countBy(sums, (f, rows, c) -> c[(int) f % 2] = rows.count());
    assertArrayEquals(counts, sums);
  }

  @Test
  void fragmentsAreSummedByKey() {
    long[] sums = {7, 7};
    IN_ORDER
        .over(THREE_FRAGMENTS, fragment -> 1)
        .sumBy(sums, (fragment, rows, part) -> part[(int) fragment % 2] = fragment);
    assertArrayEquals(new long[] {2, 4}, sums);
  }
}
