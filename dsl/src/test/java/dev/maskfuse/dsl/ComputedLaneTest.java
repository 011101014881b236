package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.minus;
import static dev.maskfuse.dsl.Masks.plus;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.times;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Computed lanes against Java's exact arithmetic, a row at a time. */
class ComputedLaneTest {
  @Test
  void randomFormulasAreExactOrThrowWhereTheyMatter() {
    Modes.forEach(120, random -> check(Seeds.pick(random, List.of(1, 65, 4_096, 9_001)), random));
    Modes.forEach(2, random -> check(70_001, random));
  }

  private static void check(int length, Random random) {
    RandomTable table = new RandomTable(length, random);
    RandomTable.Column<? extends IntegerLane, Long> column =
        formula(table, 1 + random.nextInt(3), random);
    LongLane lane = (LongLane) column.lane();
    long[] values = new long[length];
    BitSet faults = new BitSet();
    for (int row = 0; row < length; row++) {
      try {
        values[row] = column.valid().test(row) ? column.value().apply(row) : 0;
      } catch (ArithmeticException overflow) {
        faults.set(row);
      }
    }
    LongPredicate sound = row -> !faults.get((int) row);
    long[] rows = LongStream.range(0, length).filter(sound.and(column.valid())).toArray();
    Mask guard = Masks.where(Form.any(Model.ofRows(length, sound), random));
    // A predicate can guard another, whichever runs first.
    Mask tested =
        gt(
            IntLane.wrap(IntStream.range(0, length).map(row -> faults.get(row) ? 0 : 1).toArray()),
            0);
    long limit = Columns.near(values, random);
    long above = LongStream.of(rows).filter(row -> values[(int) row] > limit).count();
    assertEquals(above, gt(lane, limit).and(guard).count());
    assertEquals(above, gt(lane, limit).and(tested).count());
    assertEquals(above + faults.cardinality(), gt(lane, limit).or(Masks.not(tested)).count());
    assertEquals(
        LongStream.of(rows).filter(row -> values[(int) row] == limit).count(),
        Masks.in(lane, limit, limit).and(Masks.le(lane, lane)).and(tested).count());
    assertEquals(LongStream.of(rows).map(row -> values[(int) row]).max(), tested.max(lane));
    assertEquals(
        (long) rows.length,
        guard.aggregate(Aggregate.count(lane), Aggregate.mean(lane)).value(0, 0));
    assertEquals(
        LongStream.of(rows).map(row -> values[(int) row]).distinct().count(),
        guard.aggregate(Aggregate.countDistinct(lane)).value(0, 0));
    assertEquals(
        LongStream.of(rows).map(row -> values[(int) row]).boxed().min(Long::compare).orElse(null),
        allOf()
            .groupBy(BoolLane.constant(true, length))
            .aggregate(Aggregate.min(lane).filter(tested))
            .value(0, 0));
    assertEquals(Math.min(3, rows.length), tested.largestInto(lane, new long[3]));
    LongLane copy = LongLane.of(lane.withValidity(guard.keep()));
    assertArrayEquals(values, LongStream.range(0, length).map(copy::get).toArray());
    if (!faults.isEmpty()) {
      List<Executable> calls =
          List.of(
              gt(lane, limit == Long.MAX_VALUE ? 0 : limit)::count,
              Masks.eq(LongLane.of(new long[length]), lane)::count,
              () -> allOf().min(lane),
              () -> allOf().groupBy(lane).aggregate(),
              () -> allOf().groupBy(table.keys.lane()).aggregate(Aggregate.max(lane)),
              () -> allOf().smallestInto(lane, new long[1]),
              () -> LongLane.of(lane));
      calls.forEach(
          call ->
              assertRefused(
                  ArithmeticException.class, "Row " + faults.nextSetBit(0) + " overflows", call));
    }
  }

  private static RandomTable.Column<? extends IntegerLane, Long> formula(
      RandomTable table, int depth, Random random) {
    if (depth == 0) {
      return Seeds.pick(
          random, List.of(table.keys, table.keys, table.ints, table.moreInts, table.longs));
    }
    RandomTable.Column<? extends IntegerLane, Long> a = formula(table, depth - 1, random);
    RandomTable.Column<? extends IntegerLane, Long> b =
        formula(table, random.nextInt(depth), random);
    long c =
        random.nextInt(4) == 0 ? Seeds.pick(random, Samples.INTEGERS) : random.nextInt(-3, 100);
    LongFunction<Long> x = a.value();
    LongFunction<Long> y = b.value();
    LongPredicate both = a.valid().and(b.valid());
    return switch (random.nextInt(9)) {
      case 0 ->
          new RandomTable.Column<>(
              plus(a.lane(), b.lane()), row -> Math.addExact(x.apply(row), y.apply(row)), both);
      case 1 ->
          new RandomTable.Column<>(
              minus(a.lane(), b.lane()),
              row -> Math.subtractExact(x.apply(row), y.apply(row)),
              both);
      case 2 ->
          new RandomTable.Column<>(
              times(a.lane(), b.lane()),
              row -> Math.multiplyExact((long) x.apply(row), (long) y.apply(row)),
              both);
      case 3 ->
          new RandomTable.Column<>(
              plus(a.lane(), c), row -> Math.addExact(x.apply(row), c), a.valid());
      case 4 ->
          new RandomTable.Column<>(
              plus(c, a.lane()), row -> Math.addExact(c, x.apply(row)), a.valid());
      case 5 ->
          new RandomTable.Column<>(
              minus(a.lane(), c), row -> Math.subtractExact(x.apply(row), c), a.valid());
      case 6 ->
          new RandomTable.Column<>(
              minus(c, a.lane()), row -> Math.subtractExact(c, x.apply(row)), a.valid());
      case 7 ->
          new RandomTable.Column<>(
              times(a.lane(), c), row -> Math.multiplyExact(x.apply(row), c), a.valid());
      default ->
          new RandomTable.Column<>(
              times(c, a.lane()), row -> Math.multiplyExact(c, (long) x.apply(row)), a.valid());
    };
  }

  @Test
  void everyFormWithDoublesRoundsAsJavaDoes() {
    DoubleLane d = DoubleLane.of(new double[] {0.1});
    LongLane n = LongLane.wrap(new long[] {3});
    List<DoubleLane> lanes =
        List.of(
            plus(d, n),
            plus(n, d),
            plus(n, 0.5),
            plus(0.5, d),
            minus(d, n),
            minus(n, d),
            minus(n, 0.5),
            minus(0.5, d),
            times(d, d),
            times(n, d),
            times(d, 7),
            times(0.5, n));
    double[] expected = {
      0.1 + 3, 3 + 0.1, 3.5, 0.5 + 0.1, 0.1 - 3, 3 - 0.1, 2.5, 0.5 - 0.1, 0.1 * 0.1, 3 * 0.1,
      0.1 * 7, 1.5
    };
    assertArrayEquals(expected, lanes.stream().mapToDouble(allOf()::sum).toArray());
    assertArrayEquals(expected, lanes.stream().mapToDouble(lane -> lane.get(0)).toArray());
  }

  @Test
  void itFollowsBorrowedValuesAndNulls() {
    int[] values = {1, 2};
    long[] valid = {0b11};
    IntLane x = IntLane.wrap(values).withValidity(Plane.wrap(valid, 2));
    LongLane square = times(x, x.withValidity(Plane.full(2)).withValidity(Plane.full(2)));
    values[1] = 5;
    valid[0] = 0b10;
    assertEquals(25, range(0, 2).sum(square));
    assertTrue(square.isNull(0));
  }

  @Test
  void anOverflowCountsEvenIfALaterStepWouldHideIt() {
    LongLane big = LongLane.of(new long[] {1L << 40});
    assertRefused(
        ArithmeticException.class,
        "Row 0 overflows a long: 1099511627776 * 1099511627776",
        () -> allOf().sum(times(times(big, big), 0)));
  }

  @Test
  void badInputsAreRefusedAtOnce() {
    IntLane x = IntLane.of(new int[] {1});
    assertRefused("left has 1 rows and right has 2", () -> plus(x, IntLane.of(new int[2])));
    assertRefused(NullPointerException.class, "right", () -> times(2, (IntLane) null));
    LongLane deepest =
        Stream.iterate(plus(x, 1), lane -> plus(x, lane)).skip(999).findFirst().orElseThrow();
    assertEquals(1_001, allOf().sum(deepest));
    assertEquals(1_001L, allOf().groupBy(deepest).aggregate().key(0, 0));
    assertRefused("at most 1000 operations", () -> plus(deepest, 1));
    assertRefused(
        "at most 1000 operations",
        () ->
            Stream.iterate(plus(x, x), lane -> plus(lane, lane))
                .skip(60)
                .findFirst()
                .orElseThrow());
  }
}
