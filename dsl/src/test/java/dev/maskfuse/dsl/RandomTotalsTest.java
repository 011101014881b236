package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.testing.CursorCheck;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.TotalsOracle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random groupings and searches, called directly, against the oracle. */
class RandomTotalsTest {
  private static final List<Integer> LENGTHS = List.of(0, 1, 64, 700, 4_096, 9_001);
  private static final List<String> METHODS =
      List.of("count", "sum", "min", "max", "mean", "countDistinct");

  @Test
  void groupsAndSearchesAgreeWithTheOracle() {
    Modes.forEach(100, random -> new Case(Seeds.pick(random, LENGTHS), random).check());
    Modes.forEach(2, random -> new Case(140_000, random).check());
  }

  @Test
  @Tag("slow")
  void soTheyDoOverManyZones() {
    Modes.forEach(1_500, random -> new Case(Seeds.pick(random, LENGTHS), random).check());
    Modes.forEach(
        60,
        random -> new Case(Seeds.pick(random, List.of(65_536, 140_000, 600_000)), random).check());
  }

  private record Wanted(Aggregate aggregate, TotalsOracle.Total oracle, boolean roundsOnMerge) {}

  private static final class Case {
    private final int length;
    private final Random random;
    private final RandomTable table;
    private final Mask mask;
    private final long[] rows;
    private final List<RandomTable.Column<? extends ValueLane, ?>> numbers;
    private final List<RandomTable.Column<?, ?>> keys;

    Case(int length, Random random) {
      this.length = length;
      this.random = random;
      table = new RandomTable(length, random);
      Judged judged = filter();
      mask = judged.mask();
      rows = LongStream.range(0, length).filter(judged::selects).toArray();
      RandomTable.Column<LongLane, Long> product =
          new RandomTable.Column<>(
              Masks.times(table.ints.lane(), Masks.minus(5, table.keys.lane())),
              row -> table.ints.value().apply(row) * (5 - table.keys.value().apply(row)),
              table.ints.valid().and(table.keys.valid()));
      LaneSample flags = LaneSample.of(length, random);
      LongPredicate isTrue = flags.values().membership();
      numbers = List.of(table.keys, table.ints, table.longs, table.doubles, product);
      keys =
          List.of(
              table.keys,
              table.ints,
              table.longs,
              table.strings,
              product,
              new RandomTable.Column<>(flags.lane(), isTrue::test, flags.valid().membership()));
    }

    /** Half are dense, for the chunks that are read whole. */
    private Judged filter() {
      Model model = Samples.model(length, random);
      if (random.nextBoolean()) {
        int gap = random.nextInt(5, 3_000);
        model = Model.ofRows(length, row -> row % gap != 3);
      }
      List<Judged> leaves =
          new ArrayList<>(
              List.of(Judged.of(Masks.where(Form.any(model, random)), model.membership())));
      Stream.generate(() -> new RandomConditions(table, random).next())
          .limit(random.nextInt(3))
          .forEach(leaves::add);
      return Judged.over(leaves, random);
    }

    void check() {
      checkTotals();
      checkTotals();
      checkBest();
      checkSumsByKey();
      CursorCheck.check(mask::cursor, Model.read(mask.keep()), random);
    }

    private Wanted wanted(List<Judged> filters) {
      String method = Seeds.pick(random, METHODS);
      RandomTable.Column<? extends ValueLane, ?> number = Seeds.pick(random, numbers);
      RandomTable.Column<?, ?> column =
          method.startsWith("count") && random.nextBoolean() ? Seeds.pick(random, keys) : number;
      boolean bare = method.equals("count") && random.nextBoolean();
      Aggregate aggregate =
          switch (method) {
            case "count" -> bare ? Aggregate.count() : Aggregate.count(column.lane());
            case "sum" -> Aggregate.sum(number.lane());
            case "min" -> Aggregate.min(number.lane());
            case "max" -> Aggregate.max(number.lane());
            case "mean" -> Aggregate.mean(number.lane());
            default -> Aggregate.countDistinct(column.lane());
          };
      LongPredicate passes = row -> true;
      for (int more = Math.max(0, random.nextInt(-2, 3)); more > 0; more--) {
        Judged filter = Seeds.pick(random, filters);
        aggregate = aggregate.filter(filter.mask());
        passes = passes.and(filter::selects);
      }
      return new Wanted(
          aggregate,
          new TotalsOracle.Total(method, bare ? row -> row : column::get, passes),
          column.lane() instanceof DoubleLane && (method.equals("sum") || method.equals("mean")));
    }

    private void checkTotals() {
      List<RandomTable.Column<?, ?>> by =
          Stream.<RandomTable.Column<?, ?>>generate(() -> Seeds.pick(random, keys))
              .limit(random.nextInt(4))
              .toList();
      List<Judged> filters = List.of(filter(), filter());
      List<Wanted> wanted =
          Stream.generate(() -> wanted(filters)).limit(random.nextInt(5)).toList();
      Function<Mask, Totals> run =
          some ->
              some.groupBy(by.stream().map(RandomTable.Column::lane).toArray(Lane[]::new))
                  .aggregate(wanted.stream().map(Wanted::aggregate).toArray(Aggregate[]::new));
      List<List<Object>> expected;
      try {
        expected =
            TotalsOracle.of(
                rows,
                by.stream().<LongFunction<?>>map(key -> key::get).toList(),
                wanted.stream().map(Wanted::oracle).toList());
      } catch (ArithmeticException overflow) {
        assertThrows(ArithmeticException.class, () -> run.apply(mask));
        return;
      }
      Totals whole = run.apply(mask);
      assertIterableEquals(expected, TotalsOracle.read(whole), wanted::toString);
      assertEquals(whole, stored(whole));
      if (wanted.stream().noneMatch(Wanted::roundsOnMerge)) {
        checkMerge(whole, run);
      }
    }

    private static Totals stored(Totals totals) {
      return MaskfuseFormat.readTotals(ByteBuffer.wrap(MaskfuseFormat.write(totals)));
    }

    private void checkMerge(Totals whole, Function<Mask, Totals> run) {
      long[] range = Samples.range(length, random);
      Mask inside = Masks.range(range[0], range[1]);
      List<Totals> parts;
      try {
        parts = List.of(stored(run.apply(mask.and(inside))), run.apply(mask.andNot(inside)));
      } catch (ArithmeticException onlyThePartOverflows) {
        return;
      }
      assertEquals(whole, parts.get(0).merge(parts.get(1)));
    }

    private void checkBest() {
      for (RandomTable.Column<? extends ValueLane, ?> column : numbers) {
        boolean largest = random.nextBoolean();
        long[] out = new long[Seeds.pick(random, List.of(0, 1, 10, 10, 5_000))];
        int size =
            largest ? mask.largestInto(column.lane(), out) : mask.smallestInto(column.lane(), out);
        assertArrayEquals(
            TotalsOracle.best(rows, column::get, largest, out.length), Arrays.copyOf(out, size));
      }
    }

    private void checkSumsByKey() {
      double[] doubles = new double[RandomTable.GROUPS];
      long[] counts = new long[RandomTable.GROUPS];
      BigInteger[] longs =
          Collections.nCopies(RandomTable.GROUPS, BigInteger.ZERO).toArray(BigInteger[]::new);
      for (long row : LongStream.of(rows).filter(table.keys.valid()).toArray()) {
        int key = table.keys.get(row).intValue();
        longs[key] =
            longs[key].add(
                BigInteger.valueOf(Objects.requireNonNullElse(table.longs.get(row), 0L)));
        doubles[key] += Objects.requireNonNullElse(table.doubles.get(row), 0.0);
        counts[key] += table.doubles.valid().test(row) ? 1 : 0;
      }
      double[] doubleSums = random.doubles(RandomTable.GROUPS).toArray();
      long[] out = random.longs(RandomTable.GROUPS).toArray();
      mask.sumBy(table.keys.lane(), table.doubles.lane(), doubleSums, out);
      assertArrayEquals(doubles, doubleSums);
      assertArrayEquals(counts, out);
      if (Stream.of(longs).allMatch(sum -> sum.bitLength() < 64)) {
        mask.sumBy(table.keys.lane(), table.longs.lane(), out);
        assertArrayEquals(Stream.of(longs).mapToLong(BigInteger::longValue).toArray(), out);
      } else {
        assertThrows(
            ArithmeticException.class,
            () -> mask.sumBy(table.keys.lane(), table.longs.lane(), out));
      }
    }
  }
}
