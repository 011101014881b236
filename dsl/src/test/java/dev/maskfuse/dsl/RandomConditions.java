package dev.maskfuse.dsl;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Random predicates on a {@link RandomTable}, with values that its columns have. */
record RandomConditions(RandomTable table, Random random) {
  private static final List<Integer> SET_SIZES = List.of(0, 1, 2, 5, 30, 600);

  Judged next() {
    return switch (random.nextInt(14)) {
      case 0, 1, 2 -> onIntegers(random.nextBoolean() ? table.ints : table.moreInts, 0xFFFF_FFFFL);
      case 3, 4 -> onIntegers(table.longs, -1L);
      case 5, 6 -> onDoubles(table.doubles);
      case 7, 8 -> onStrings(table.strings);
      case 9 ->
          integerPair(
              table.ints, Seeds.pick(random, List.of(table.moreInts, table.longs, table.product)));
      case 10 ->
          doublePair(table.doubles, random.nextBoolean() ? table.moreDoubles : table.difference);
      case 11 -> onIntegers(table.product, -1L);
      case 12 -> onDoubles(table.difference);
      default -> lookup(table.ints);
    };
  }

  private long near(RandomTable.Column<?, Long> column) {
    return Columns.near(new long[] {column.any(0L, random)}, random);
  }

  /** Returns a comparison or a {@code between}, of which a few on borrowed ints are fused. */
  Judged interval(RandomTable.Column<? extends IntegerLane, Long> column) {
    IntegerLane lane = column.lane();
    long a = near(column);
    long b = near(column);
    return switch (random.nextInt(9)) {
      case 0 -> judge(Masks.eq(lane, a), column, x -> x == a);
      case 1 -> judge(Masks.ne(lane, a), column, x -> x != a);
      case 2 -> judge(Masks.lt(lane, a), column, x -> x < a);
      case 3 -> judge(Masks.le(lane, a), column, x -> x <= a);
      case 4 -> judge(Masks.gt(lane, a), column, x -> x > a);
      case 5 -> judge(Masks.ge(lane, a), column, x -> x >= a);
      case 6 -> judge(Masks.gt(lane, a).and(Masks.lt(lane, b)), column, x -> a < x && x < b);
      case 7 -> judge(Masks.between(lane, a, b), column, x -> a <= x && x <= b);
      default ->
          judge(
              Masks.between(lane, Math.min(a, b), Math.max(a, b)),
              column,
              x -> Math.min(a, b) <= x && x <= Math.max(a, b));
    };
  }

  /** Returns an {@code in} or a {@code lookup}. */
  Judged member(RandomTable.Column<IntLane, Long> column) {
    return random.nextBoolean() ? in(column) : lookup(column);
  }

  private Judged in(RandomTable.Column<? extends IntegerLane, Long> column) {
    boolean own = random.nextBoolean();
    long[] set =
        LongStream.generate(() -> own ? column.any(0L, random) : near(column))
            .limit(Seeds.pick(random, SET_SIZES))
            .toArray();
    return judge(
        Masks.in(column.lane(), set),
        column,
        LongStream.of(set).boxed().collect(Collectors.toSet())::contains);
  }

  private Judged onIntegers(RandomTable.Column<? extends IntegerLane, Long> column, long width) {
    IntegerLane lane = column.lane();
    long a = near(column);
    long b = near(column);
    long care = random.nextBoolean() ? b : -1L << random.nextInt(64);
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> in(column);
      case 3 -> judge(Masks.eq(lane, a).or(Masks.eq(lane, b)), column, x -> x == a || x == b);
      case 4 -> judge(Masks.matches(lane, a, care), column, x -> ((x ^ a) & care & width) == 0);
      case 5 -> nullness(column);
      default -> interval(column);
    };
  }

  private Judged nullness(RandomTable.Column<?, ?> column) {
    return random.nextBoolean()
        ? Judged.of(Masks.isNull(column.lane()), column.valid().negate())
        : Judged.of(Masks.isNotNull(column.lane()), column.valid());
  }

  private Judged lookup(RandomTable.Column<IntLane, Long> column) {
    long length = Seeds.pick(random, List.of(0L, 6L, 70L, 5_000L, 70_000L, 300_000L));
    if (random.nextBoolean()) {
      Model allowed = Samples.model(length, random);
      LongPredicate has = allowed.membership();
      return judge(
          Masks.lookup(column.lane(), Form.any(allowed, random)),
          column,
          x -> x >= 0 && x < length && has.test(x));
    }
    Set<Long> keys =
        Stream.generate(() -> column.any(0L, random) & 0xFFFF_FFFFL)
            .limit(50)
            .collect(Collectors.toSet());
    Plane.Builder scattered = Plane.builder(Plane.MAX_LENGTH);
    keys.forEach(scattered::add);
    return judge(Masks.lookup(column.lane(), scattered.build()), column, keys::contains);
  }

  private double nearDouble(RandomTable.Column<?, Double> column) {
    return random.nextInt(3) == 0 ? Seeds.pick(random, Samples.DOUBLES) : column.any(0.0, random);
  }

  private Judged onDoubles(RandomTable.Column<DoubleLane, Double> column) {
    DoubleLane lane = column.lane();
    double a = nearDouble(column);
    double b = nearDouble(column);
    double[] set =
        DoubleStream.generate(() -> nearDouble(column)).limit(random.nextInt(30)).toArray();
    return switch (random.nextInt(10)) {
      case 0 -> judge(Masks.eq(lane, a), column, x -> x == a);
      case 1 -> judge(Masks.ne(lane, a), column, x -> x != a);
      case 2 -> judge(Masks.lt(lane, a), column, x -> x < a);
      case 3 -> judge(Masks.le(lane, a), column, x -> x <= a);
      case 4 -> judge(Masks.gt(lane, a), column, x -> x > a);
      case 5 -> judge(Masks.ge(lane, a), column, x -> x >= a);
      case 6 -> judge(Masks.between(lane, a, b), column, x -> a <= x && x <= b);
      case 7 -> judge(Masks.gt(lane, a).and(Masks.lt(lane, b)), column, x -> a < x && x < b);
      case 8 -> judge(Masks.ne(lane, a).and(Masks.ne(lane, b)), column, x -> x != a && x != b);
      default ->
          judge(Masks.in(lane, set), column, x -> DoubleStream.of(set).anyMatch(y -> x == y));
    };
  }

  private String nearString(RandomTable.Column<?, String> column) {
    return random.nextBoolean() ? Seeds.pick(random, Columns.STRINGS) : column.any("", random);
  }

  private Judged onStrings(RandomTable.Column<StringLane, String> column) {
    StringLane lane = column.lane();
    String a = nearString(column);
    String b = nearString(column);
    String[] set =
        Stream.generate(() -> nearString(column))
            .limit(Seeds.pick(random, SET_SIZES))
            .toArray(String[]::new);
    Predicate<String> odd = x -> x.hashCode() % 3 == 0;
    return switch (random.nextInt(12)) {
      case 0 -> judge(Masks.eq(lane, a), column, a::equals);
      case 1 -> judge(Masks.ne(lane, a), column, x -> !x.equals(a));
      case 2 -> judge(Masks.lt(lane, a), column, x -> Columns.compare(x, a) < 0);
      case 3 -> judge(Masks.le(lane, a), column, x -> Columns.compare(x, a) <= 0);
      case 4 -> judge(Masks.gt(lane, a), column, x -> Columns.compare(x, a) > 0);
      case 5 -> judge(Masks.ge(lane, a), column, x -> Columns.compare(x, a) >= 0);
      case 6 ->
          judge(
              Masks.between(lane, a, b),
              column,
              x -> Columns.compare(a, x) <= 0 && Columns.compare(x, b) <= 0);
      case 7 -> judge(Masks.in(lane, set), column, new HashSet<>(List.of(set))::contains);
      case 8 -> judge(Masks.startsWith(lane, a), column, x -> x.startsWith(a));
      case 9 -> judge(Masks.matches(lane, odd), column, odd);
      case 10 ->
          judge(Masks.eq(lane, a).or(Masks.eq(lane, b)), column, x -> x.equals(a) || x.equals(b));
      default -> nullness(column);
    };
  }

  private Judged integerPair(
      RandomTable.Column<? extends IntegerLane, Long> left,
      RandomTable.Column<? extends IntegerLane, Long> right) {
    IntegerLane a = left.lane();
    IntegerLane b = right.lane();
    return switch (random.nextInt(6)) {
      case 0 -> judge(Masks.eq(a, b), left, right, Long::equals);
      case 1 -> judge(Masks.ne(a, b), left, right, (x, y) -> !x.equals(y));
      case 2 -> judge(Masks.lt(a, b), left, right, (x, y) -> x < y);
      case 3 -> judge(Masks.le(a, b), left, right, (x, y) -> x <= y);
      case 4 -> judge(Masks.gt(a, b), left, right, (x, y) -> x > y);
      default -> judge(Masks.ge(a, b), left, right, (x, y) -> x >= y);
    };
  }

  private Judged doublePair(
      RandomTable.Column<DoubleLane, Double> left, RandomTable.Column<DoubleLane, Double> right) {
    DoubleLane a = left.lane();
    DoubleLane b = right.lane();
    return switch (random.nextInt(6)) {
      case 0 -> judge(Masks.eq(a, b), left, right, (x, y) -> x.doubleValue() == y.doubleValue());
      case 1 -> judge(Masks.ne(a, b), left, right, (x, y) -> x.doubleValue() != y.doubleValue());
      case 2 -> judge(Masks.lt(a, b), left, right, (x, y) -> x < y);
      case 3 -> judge(Masks.le(a, b), left, right, (x, y) -> x <= y);
      case 4 -> judge(Masks.gt(a, b), left, right, (x, y) -> x > y);
      default -> judge(Masks.ge(a, b), left, right, (x, y) -> x >= y);
    };
  }

  private static <V> Judged judge(Mask mask, RandomTable.Column<?, V> column, Predicate<V> passes) {
    return Judged.of(mask, row -> passes.test(column.value().apply(row)), column.valid());
  }

  private static <V> Judged judge(
      Mask mask,
      RandomTable.Column<?, V> left,
      RandomTable.Column<?, V> right,
      BiPredicate<V, V> passes) {
    return Judged.of(
        mask,
        row -> passes.test(left.value().apply(row), right.value().apply(row)),
        left.valid().and(right.valid()));
  }
}
