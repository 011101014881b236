package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Random predicates and aggregates, called directly, against the oracle. */
class RandomLanesTest {
  private static final List<Integer> LENGTHS = List.of(0, 1, 63, 64, 65, 700, 1_317, 4_096, 9_001);

  @Test
  void eachPredicateAgreesWithTheOracle() {
    Modes.forEach(
        400,
        random -> {
          int length = Seeds.pick(random, LENGTHS.subList(0, 7));
          RandomTable table = new RandomTable(length, random);
          Model candidates = Samples.model(length, random);
          for (int i = 0; i < 12; i++) {
            Judged rows = predicate(table, random);
            assertEquals(Model.ofRows(length, rows::selects), Model.read(rows.mask().keep()));
            assertEquals(
                Model.ofRows(
                    length, row -> candidates.contains(row) && rows.truth().applyAsInt(row) < 0),
                Model.read(Masks.where(Form.BUILT.make(candidates)).andNot(rows.mask()).keep()));
          }
        });
  }

  @Test
  void aggregatesOfRandomMasksAgreeWithTheOracle() {
    Modes.forEach(400, random -> check(Seeds.pick(random, LENGTHS), random));
  }

  @Test
  void aggregatesCarryOnAcrossSpans() {
    Modes.forEach(4, random -> check(270_000, random));
  }

  private static void check(int length, Random random) {
    RandomTable table = new RandomTable(length, random);
    Model model = Samples.model(length, random);
    List<Judged> leaves = new ArrayList<>();
    leaves.add(Judged.of(Masks.where(Form.any(model, random)), model.membership()));
    for (int more = random.nextInt(5); more > 0; more--) {
      leaves.add(predicate(table, random));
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

  private static Judged predicate(RandomTable table, Random random) {
    return switch (random.nextInt(7)) {
      case 0, 1 -> onIntegers(table.ints, 0xFFFF_FFFFL, random);
      case 2, 3 -> onIntegers(table.longs, -1L, random);
      case 4, 5 -> onDoubles(table.doubles, random);
      default -> {
        Model allowed = Samples.model(Seeds.pick(random, List.of(0L, 6L, 70L)), random);
        Mask mask = Masks.lookup(table.ints.lane(), Form.any(allowed, random));
        yield judge(mask, table.ints, allowed::contains);
      }
    };
  }

  private static Judged onIntegers(
      RandomTable.Column<? extends IntegerLane, Long> column, long width, Random random) {
    IntegerLane lane = column.lane();
    long a = Seeds.pick(random, Samples.INTEGERS);
    long b = Seeds.pick(random, Samples.INTEGERS);
    long[] set =
        LongStream.generate(() -> Seeds.pick(random, Samples.INTEGERS))
            .limit(random.nextInt(30))
            .toArray();
    return switch (random.nextInt(11)) {
      case 0 -> judge(Masks.eq(lane, a), column, x -> x == a);
      case 1 -> judge(Masks.ne(lane, a), column, x -> x != a);
      case 2 -> judge(Masks.lt(lane, a), column, x -> x < a);
      case 3 -> judge(Masks.le(lane, a), column, x -> x <= a);
      case 4 -> judge(Masks.gt(lane, a), column, x -> x > a);
      case 5 -> judge(Masks.ge(lane, a), column, x -> x >= a);
      case 6 -> judge(Masks.between(lane, a, b), column, x -> a <= x && x <= b);
      case 7 -> judge(Masks.gt(lane, a).and(Masks.lt(lane, b)), column, x -> a < x && x < b);
      case 8 -> judge(Masks.in(lane, set), column, x -> LongStream.of(set).anyMatch(y -> x == y));
      case 9 -> judge(Masks.matches(lane, a, b), column, x -> ((x ^ a) & b & width) == 0);
      default -> Judged.of(Masks.isNull(lane), column.valid().negate());
    };
  }

  private static Judged onDoubles(RandomTable.Column<DoubleLane, Double> column, Random random) {
    DoubleLane lane = column.lane();
    double a = Seeds.pick(random, Samples.DOUBLES);
    double b = Seeds.pick(random, Samples.DOUBLES);
    List<Double> few = Samples.DOUBLES.subList(0, random.nextInt(1, Samples.DOUBLES.size()));
    double[] set =
        DoubleStream.generate(() -> Seeds.pick(random, few)).limit(random.nextInt(30)).toArray();
    return switch (random.nextInt(9)) {
      case 0 -> judge(Masks.eq(lane, a), column, x -> x == a);
      case 1 -> judge(Masks.ne(lane, a), column, x -> x != a);
      case 2 -> judge(Masks.lt(lane, a), column, x -> x < a);
      case 3 -> judge(Masks.le(lane, a), column, x -> x <= a);
      case 4 -> judge(Masks.gt(lane, a), column, x -> x > a);
      case 5 -> judge(Masks.ge(lane, a), column, x -> x >= a);
      case 6 -> judge(Masks.between(lane, a, b), column, x -> a <= x && x <= b);
      case 7 -> judge(Masks.gt(lane, a).and(Masks.lt(lane, b)), column, x -> a < x && x < b);
      default ->
          judge(Masks.in(lane, set), column, x -> DoubleStream.of(set).anyMatch(y -> x == y));
    };
  }

  private static <N extends Number> Judged judge(
      Mask mask, RandomTable.Column<?, N> column, Predicate<N> passes) {
    return Judged.of(mask, row -> passes.test(column.value().apply(row)), column.valid());
  }
}
