package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.testing.Buffers;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random predicates and aggregates, called directly, against the oracle. */
class RandomLanesTest {
  private static final List<Integer> LENGTHS = List.of(0, 1, 63, 64, 65, 700, 1_317, 4_096, 9_001);

  private static final List<Integer> LONG_LENGTHS = List.of(65_536, 70_001, 140_000, 270_000);

  @Test
  void eachPredicateAgreesWithTheOracle() {
    Modes.forEach(240, random -> checkPredicates(Seeds.pick(random, LENGTHS), random));
    Modes.forEach(8, random -> checkPredicates(70_001, random));
  }

  @Test
  void aggregatesOfRandomMasksAgreeWithTheOracle() {
    Modes.forEach(240, random -> checkAggregates(Seeds.pick(random, LENGTHS), random));
  }

  @Test
  void aggregatesCarryOnAcrossSpans() {
    Modes.forEach(4, random -> checkAggregates(270_000, random));
  }

  @Test
  @Tag("slow")
  void bothHoldOverManyZones() {
    Modes.forEach(200, random -> checkPredicates(Seeds.pick(random, LONG_LENGTHS), random));
    Modes.forEach(200, random -> checkAggregates(Seeds.pick(random, LONG_LENGTHS), random));
  }

  /** These are counted and summed in one loop, without bits. */
  @Test
  void predicatesOnBorrowedIntsAgreeWithTheOracle() {
    Modes.forEach(
        60,
        random -> {
          int length = Seeds.pick(random, List.of(4_096, 13_000, 70_001));
          boolean plain = random.nextBoolean();
          List<RandomTable.Column<IntLane, Long>> columns =
              Stream.generate(() -> borrowed(length, plain, random)).limit(5).toList();
          RandomConditions conditions = new RandomConditions(new RandomTable(0, random), random);
          long[] range =
              random.nextBoolean() ? new long[] {0, length} : Samples.range(length, random);
          Judged all =
              Judged.of(Masks.range(range[0], range[1]), row -> range[0] <= row && row < range[1]);
          for (RandomTable.Column<IntLane, Long> column : columns) {
            long[] rows = LongStream.range(0, length).filter(all::selects).toArray();
            assertEquals(rows.length, all.mask().count());
            assertEquals(
                LongStream.of(rows).map(columns.get(4).value()::apply).sum(),
                all.mask().sum(columns.get(4).lane()));
            all = all.and(conditions.interval(column));
            Judged member = conditions.member(column);
            assertEquals(
                LongStream.range(0, length).filter(member::selects).count(), member.mask().count());
          }
        });
  }

  /** Plain columns are whole arrays of any ints, on which few intervals are selective. */
  private static RandomTable.Column<IntLane, Long> borrowed(
      int length, boolean plain, Random random) {
    int skip = plain ? 0 : random.nextInt(2);
    int[] values =
        plain
            ? random.ints(skip + length).toArray()
            : LongStream.of(Columns.integers(skip + length, 32, random))
                .mapToInt(x -> (int) x)
                .toArray();
    IntLane lane = IntLane.wrap(values, skip, skip + length);
    return new RandomTable.Column<>(
        !plain && random.nextInt(4) == 0 ? (IntLane) Buffers.copyOf(lane) : lane,
        row -> (long) values[skip + (int) row],
        row -> true);
  }

  private static void checkPredicates(int length, Random random) {
    RandomConditions conditions = new RandomConditions(new RandomTable(length, random), random);
    Model candidates = Samples.model(length, random);
    LongPredicate isCandidate = candidates.membership();
    Mask among = Masks.where(Form.BUILT.make(candidates));
    for (int i = 0; i < 12; i++) {
      Judged rows = conditions.next();
      assertEquals(
          Model.ofRows(length, rows::selects),
          Model.read(rows.mask().keep()),
          rows.mask()::toString);
      assertEquals(
          Model.ofRows(length, row -> isCandidate.test(row) && rows.truth().applyAsInt(row) < 0),
          Model.read(among.andNot(rows.mask()).keep()),
          rows.mask()::toString);
    }
  }

  private static void checkAggregates(int length, Random random) {
    RandomTable table = new RandomTable(length, random);
    Model model = Samples.model(length, random);
    List<Judged> leaves = new ArrayList<>();
    leaves.add(Judged.of(Masks.where(Form.any(model, random)), model.membership()));
    for (int more = random.nextInt(5); more > 0; more--) {
      leaves.add(new RandomConditions(table, random).next());
    }
    Judged judged = Judged.over(leaves, random);
    Mask mask = judged.mask();
    long[] rows = LongStream.range(0, length).filter(judged::selects).toArray();
    assertEquals(rows.length, mask.count());
    BoolLane kept = mask.keepLane();
    assertEquals(Model.ofRows(length, judged::selects), Model.read(Masks.where(kept).keep()));
    assertEquals(Model.ofRows(length, judged.not()::selects), Model.read(Masks.not(kept).keep()));
    assertIntegers(table, rows, mask);
    assertDoubles(table.doubles, rows, mask);
    assertGroups(table, rows, mask);
  }

  private static <N extends Number> List<N> values(RandomTable.Column<?, N> column, long[] rows) {
    return LongStream.of(rows).filter(column.valid()).mapToObj(column.value()).toList();
  }

  private static void assertIntegers(RandomTable table, long[] rows, Mask mask) {
    int[] ints = values(table.ints, rows).stream().mapToInt(Long::intValue).toArray();
    assertEquals(IntStream.of(ints).asLongStream().sum(), mask.sum(table.ints.lane()));
    assertEquals(IntStream.of(ints).min(), mask.min(table.ints.lane()));
    assertEquals(IntStream.of(ints).max(), mask.max(table.ints.lane()));
    long[] longs = values(table.longs, rows).stream().mapToLong(Long::longValue).toArray();
    assertEquals(LongStream.of(longs).min(), mask.min(table.longs.lane()));
    assertEquals(LongStream.of(longs).max(), mask.max(table.longs.lane()));
    BigInteger sum =
        LongStream.of(longs).mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add);
    if (sum.bitLength() < 64) {
      assertEquals(sum.longValue(), mask.sum(table.longs.lane()));
    } else {
      assertThrows(ArithmeticException.class, () -> mask.sum(table.longs.lane()));
    }
  }

  private static void assertDoubles(
      RandomTable.Column<DoubleLane, Double> column, long[] rows, Mask mask) {
    double[] words = new double[(int) column.lane().length() / 64 + 1];
    LongStream.of(rows)
        .filter(column.valid())
        .forEach(row -> words[(int) row / 64] += column.value().apply(row));
    double[] spans = new double[2];
    IntStream.range(0, words.length).forEach(word -> spans[word / 4_096] += words[word]);
    assertEquals(spans[0] + spans[1], mask.sum(column.lane()));
    double[] values = values(column, rows).stream().mapToDouble(Double::doubleValue).toArray();
    assertEquals(DoubleStream.of(values).min(), mask.min(column.lane()));
    assertEquals(DoubleStream.of(values).max(), mask.max(column.lane()));
  }

  private static void assertGroups(RandomTable table, long[] rows, Mask mask) {
    long[][] expected = new long[3][RandomTable.GROUPS];
    for (long row : LongStream.of(rows).filter(table.keys.valid()).toArray()) {
      int key = table.keys.value().apply(row).intValue();
      expected[0][key]++;
      if (table.ints.valid().test(row)) {
        expected[1][key] += table.ints.value().apply(row);
        expected[2][key]++;
      }
    }
    long[] first = LongStream.range(0, RandomTable.GROUPS).toArray();
    long[] second = first.clone();
    mask.countBy(table.keys.lane(), first);
    assertArrayEquals(expected[0], first);
    mask.sumBy(table.keys.lane(), table.ints.lane(), first);
    assertArrayEquals(expected[1], first);
    mask.sumBy(table.keys.lane(), table.ints.lane(), first, second);
    assertArrayEquals(expected[1], first);
    assertArrayEquals(expected[2], second);
  }
}
