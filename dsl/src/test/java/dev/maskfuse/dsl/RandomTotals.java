package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.TotalsOracle;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Checks random groupings and aggregates of a table against the oracle. */
final class RandomTotals {
  private static final List<String> METHODS =
      List.of("count", "sum", "min", "max", "mean", "countDistinct");

  private record Wanted(Aggregate aggregate, TotalsOracle.Total oracle, boolean roundsOnMerge) {}

  private final RandomTable table;
  private final Random random;
  private final List<RandomTable.Column<?, ?>> keys;

  RandomTotals(RandomTable table, Random random) {
    this.table = table;
    this.random = random;
    LaneSample flags = LaneSample.of(table.length, random);
    LongPredicate isTrue = flags.values().membership();
    keys =
        List.of(
            table.keys,
            table.ints,
            table.longs,
            table.strings,
            table.product,
            new RandomTable.Column<>(flags.lane(), isTrue::test, flags.valid().membership()));
  }

  /** Half are dense, for the chunks that are read whole. */
  static Judged filter(RandomTable table, Random random) {
    int length = table.length;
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

  private Wanted wanted(List<Judged> filters) {
    String method = Seeds.pick(random, METHODS);
    RandomTable.Column<? extends ValueLane, ?> number = Seeds.pick(random, table.numbers());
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

  void check(Mask mask, long[] rows) {
    List<RandomTable.Column<?, ?>> by =
        Stream.<RandomTable.Column<?, ?>>generate(() -> Seeds.pick(random, keys))
            .limit(random.nextInt(4))
            .toList();
    List<Judged> filters = List.of(filter(table, random), filter(table, random));
    List<Wanted> wanted = Stream.generate(() -> wanted(filters)).limit(random.nextInt(5)).toList();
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
      checkMerge(mask, whole, run);
    }
  }

  private static Totals stored(Totals totals) {
    return MaskfuseFormat.readTotals(ByteBuffer.wrap(MaskfuseFormat.write(totals)));
  }

  private void checkMerge(Mask mask, Totals whole, Function<Mask, Totals> run) {
    long[] range = Samples.range(table.length, random);
    Mask inside = Masks.range(range[0], range[1]);
    List<Totals> parts;
    try {
      parts = List.of(stored(run.apply(mask.and(inside))), run.apply(mask.andNot(inside)));
    } catch (ArithmeticException onlyThePartOverflows) {
      return;
    }
    assertEquals(whole, parts.get(0).merge(parts.get(1)));
  }
}
