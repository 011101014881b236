package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.countDistinct;
import static dev.maskfuse.dsl.Aggregate.max;
import static dev.maskfuse.dsl.Aggregate.mean;
import static dev.maskfuse.dsl.Aggregate.min;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.parallel.Parallel;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.TotalsOracle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What totals promise at their edges. */
class TotalsTest {
  private static final long MAX = Long.MAX_VALUE;
  private static final Parallel THREADS = Parallel.on(ForkJoinPool.commonPool(), 3);

  @Test
  void withoutKeysThereIsOneGroupEvenOfNoRows() {
    IntLane x = IntLane.of(new int[3]);
    Aggregate[] all = {count(), count(x), countDistinct(x), sum(x), min(x), max(x), mean(x)};
    assertEquals(
        List.of(Arrays.asList(0L, 0L, 0L, null, null, null, null)),
        TotalsOracle.read(range(0, 0).aggregate(all)));
    assertEquals(0, range(0, 0).groupBy(x).aggregate(all).size());
    assertEquals(5_000_000L, range(0, 5_000_000).aggregate(count()).value(0, 0));
  }

  @Test
  void keysMayLieBeyondTheRowsOfALaneOfNumbers() {
    Plane last =
        Plane.builder(Plane.MAX_LENGTH)
            .add(7)
            .addRun(Plane.MAX_LENGTH - 5_000, Plane.MAX_LENGTH)
            .build();
    BoolLane high =
        BoolLane.compress(
            Plane.builder(Plane.MAX_LENGTH).addRun(1L << 31, Plane.MAX_LENGTH).build());
    assertEquals(
        List.of(List.of(false, 1L, 0L), List.of(true, 5_000L, 5_000L)),
        TotalsOracle.read(
            Masks.where(last).groupBy(high).aggregate(count(), count().filter(high))));
  }

  @Test
  void onlyAWholeSumMustFit() {
    LongLane x = LongLane.wrap(new long[] {MAX, MAX, -MAX});
    StringLane key = StringLane.of(new String[] {"a", "a", "a"});
    assertEquals(MAX, allOf().groupBy(key).aggregate(sum(x)).value(0, 0));
    assertEquals((double) MAX, range(0, 2).groupBy(key).aggregate(mean(x)).value(0, 0));
    assertRefused(
        ArithmeticException.class,
        "Aggregate 1, a sum, does not fit a long in the group [a]",
        () -> range(0, 2).groupBy(key).aggregate(count(), sum(x)));
    List<Totals> parts =
        IntStream.range(0, 3).mapToObj(row -> range(row, row + 1).aggregate(sum(x))).toList();
    assertEquals(MAX, Totals.mergeAll(parts).value(0, 0));
    assertThrows(ArithmeticException.class, () -> parts.get(0).merge(parts.get(1)));
  }

  /** Three sums share a loop that has no checks, until the values so far leave no room. */
  @Test
  void aSumMayOverflowByDegrees() {
    IntLane key = IntLane.wrap(new int[20_000]);
    LongLane x = LongLane.wrap(LongStream.generate(() -> 1L << 49).limit(20_000).toArray());
    assertEquals(0x1p49, allOf().groupBy(key).aggregate(mean(x), sum(key)).value(0, 0));
    assertThrows(ArithmeticException.class, () -> allOf().groupBy(key).aggregate(sum(x), sum(key)));
  }

  @Test
  void memoryFollowsTheGroupsAndNotTheRangesOrTheRows() {
    LongLane far =
        LongLane.wrap(
            LongStream.range(0, 1_000_000).map(row -> row % 3 * 400_000_000 - 5).toArray());
    Allocations.assertBelow(
        1 << 20, () -> assertEquals(3, allOf().groupBy(far, far).aggregate(count()).size()));
  }

  /** These make the index widen, turn to hashing, and turn back. */
  @Test
  void keysMayDriftAndJump() {
    List<LongUnaryOperator> shapes =
        List.of(
            row -> row / 2,
            row -> -row,
            row -> row * 7_919 % 200_000,
            row -> row == 100_000 ? Long.MIN_VALUE : MAX - row % 500);
    for (LongUnaryOperator shape : shapes) {
      long[] keys = LongStream.range(0, 250_000).map(shape).toArray();
      Totals totals = allOf().groupBy(LongLane.wrap(keys)).aggregate(count());
      Arrays.sort(keys);
      assertArrayEquals(
          keys,
          IntStream.range(0, totals.size())
              .boxed()
              .flatMapToLong(
                  group ->
                      LongStream.generate(() -> (Long) totals.key(group, 0))
                          .limit((Long) totals.value(group, 0)))
              .toArray());
      assertEquals(LongStream.of(keys).distinct().count(), totals.size());
    }
  }

  @Test
  void piecesAndFragmentsMergeToTheWhole() {
    int length = 800_000;
    IntLane x = IntLane.of(new Random(1).ints(length, -50, 50).toArray());
    StringLane key =
        StringLane.of(
            IntStream.range(0, length)
                .mapToObj(row -> row % 7 == 0 ? null : "k" + row / 90_000)
                .toArray(String[]::new));
    Function<Mask, Totals> totals =
        rows -> rows.groupBy(key).aggregate(mean(x), countDistinct(x), min(x), count());
    Totals whole = totals.apply(allOf());
    assertEquals(whole, THREADS.aggregate(length, (lo, hi) -> totals.apply(range(lo, hi))));
    RowAddressMap map = new RowAddressMap();
    assertEquals(
        Optional.empty(),
        THREADS.over(map, fragment -> length).aggregate((fragment, rows) -> whole));
    IntStream.range(0, 100)
        .forEach(fragment -> map.insertRun(fragment, fragment * 8_000L, (fragment + 1) * 8_000L));
    assertEquals(
        Optional.of(whole),
        THREADS
            .over(map, fragment -> length)
            .aggregate((fragment, rows) -> totals.apply(Masks.where(rows))));
  }

  @Test
  void aPieceMayOverflowWhereTheWholeDoesNot() {
    long[] values = new long[600_000];
    Arrays.fill(values, 0, 2, MAX);
    values[values.length - 1] = -MAX;
    assertEquals(
        MAX,
        THREADS
            .aggregate(
                values.length, (lo, hi) -> range(lo, hi).aggregate(sum(LongLane.wrap(values))))
            .value(0, 0));
  }

  @Test
  void aPieceOfSumByMayOverflowToo() {
    long[] values = new long[600_000];
    Arrays.fill(values, 0, 2, MAX);
    values[values.length - 1] = -MAX;
    IntLane keys = IntLane.wrap(new int[values.length]);
    long[] sums = new long[1];
    THREADS.sumBy(
        values.length,
        sums,
        (lo, hi, part) -> range(lo, hi).sumBy(keys, LongLane.wrap(values), part));
    assertEquals(MAX, sums[0]);
  }

  @Test
  void fragmentsAddDoublesInOrderOnAnyNumberOfThreads() {
    double[] values = new Random(2).doubles(200, -1, 1).map(x -> 1 / x).toArray();
    DoubleLane x = DoubleLane.wrap(values);
    RowAddressMap map = new RowAddressMap();
    IntStream.range(0, values.length).forEach(row -> map.insertRun(row, row, row + 1));
    for (int threads = 1; threads <= 4; threads++) {
      assertEquals(
          Arrays.stream(values).reduce(0, Double::sum),
          Parallel.on(ForkJoinPool.commonPool(), threads)
              .over(map, fragment -> values.length)
              .aggregate((fragment, rows) -> Masks.where(rows).aggregate(sum(x)))
              .orElseThrow()
              .value(0, 0));
    }
  }

  @Test
  void theyPrintAsATable() {
    StringLane key = StringLane.of(new String[] {"a\nb", null, "null", ""});
    assertEquals(
        """
        key0      count   mean
        ""            1    4.0
        a\\u000ab      1  100.5
        "null"        1    3.0
        null          1    2.0""",
        allOf()
            .groupBy(key)
            .aggregate(count(), mean(DoubleLane.of(new double[] {100.5, 2, 3, 4})))
            .toString());
    assertTrue(
        allOf()
            .groupBy(IntLane.of(IntStream.range(0, 1_002).toArray()))
            .aggregate()
            .toString()
            .endsWith(" 999\n... and 2 more groups"));
  }

  @Test
  void badArgumentsAreRefusedByName() {
    IntLane x = IntLane.of(new int[2]);
    Totals totals = allOf().groupBy(x).aggregate(sum(x));
    assertRefused(
        "Key 1 is a DoubleLane",
        () -> allOf().groupBy(x, DoubleLane.of(new double[2])).aggregate());
    assertRefused(NullPointerException.class, "keys[1]", () -> allOf().groupBy(x, null));
    assertRefused(
        NullPointerException.class, "aggregates[0]", () -> allOf().aggregate((Aggregate) null));
    assertRefused(
        "lane1 has 2 rows and plane2 has 3", () -> allOf().aggregate(sum(x).filter(Plane.full(3))));
    assertRefused(
        IndexOutOfBoundsException.class,
        "[0, 3)",
        () -> allOf().aggregate(sum(x).filter(range(0, 3))));
    assertRefused(IllegalStateException.class, "number of rows", () -> allOf().aggregate(count()));
    assertRefused(
        "[sum(integer)] by [integer] cannot merge with those of [count] by []",
        () -> totals.merge(range(0, 1).aggregate(count())));
    assertRefused("no totals", () -> Totals.mergeAll(List.of()));
    assertRefused(IndexOutOfBoundsException.class, "no group 1", () -> totals.value(1, 0));
    assertRefused(IndexOutOfBoundsException.class, "no aggregate -1", () -> totals.value(0, -1));
    assertRefused(IndexOutOfBoundsException.class, "no key 1", () -> totals.key(0, 1));
    StringLane broken = StringLane.wrap(IntLane.wrap(new int[] {0, 4}), List.of("a"));
    assertRefused(
        IndexOutOfBoundsException.class,
        "Row 1 has the code 4",
        () -> allOf().groupBy(broken).aggregate());
    assertEquals("a", range(0, 1).groupBy(broken).aggregate().key(0, 0));
  }
}
