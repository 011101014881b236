package dev.maskfuse.processor;

import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Random predicates on the lanes of {@link Numbers}. */
final class RandomPredicates {
  private static final Map<String, String> COMPARISONS =
      new TreeMap<>(Map.of("eq", "=", "ne", "<>", "lt", "<", "le", "<=", "gt", ">", "ge", ">="));

  /** A constant or a parameter. In SQL, parameters are columns. */
  private record Limit(String java, String sql, ToLongFunction<Numbers> value) {}

  private interface RowTest {
    boolean passes(Numbers numbers, int row);
  }

  private RandomPredicates() {}

  static Term next(boolean beyondSql, Random random) {
    int lane = random.nextInt(beyondSql ? 4 : 3);
    if (random.nextInt(12) == 0) {
      return new Term(
          "isNull(n" + lane + ")",
          "(n" + lane + " IS NULL)",
          (in, row) -> Term.of(!in.numbers.isValid(lane, row)));
    }
    Supplier<Term> one = () -> lane == 3 ? onDoubles(random) : onIntegers(lane, beyondSql, random);
    // Two on one lane are what may merge.
    return random.nextInt(4) == 0 ? one.get().with("and", one.get()) : one.get();
  }

  private static Term onIntegers(int lane, boolean beyondSql, Random random) {
    Limit a = limit(random);
    Limit b = limit(random);
    return switch (random.nextInt(beyondSql ? 9 : 6)) {
      case 0 ->
          term(
              lane,
              "between",
              a.java + ", " + b.java,
              "BETWEEN " + a.sql + " AND " + b.sql,
              (n, row) ->
                  a.value.applyAsLong(n) <= n.integers[lane][row]
                      && n.integers[lane][row] <= b.value.applyAsLong(n));
      case 1 -> {
        List<Limit> list =
            Stream.generate(() -> limit(random))
                .limit(Seeds.pick(random, List.of(1, 2, 3, 20)))
                .toList();
        yield term(
            lane,
            "in",
            list.stream().map(Limit::java).collect(Collectors.joining(", ")),
            list.stream().map(Limit::sql).collect(Collectors.joining(", ", "IN (", ")")),
            (n, row) ->
                list.stream()
                    .anyMatch(limit -> limit.value.applyAsLong(n) == n.integers[lane][row]));
      }
      case 6 ->
          term(
              lane,
              "in",
              "vs",
              "",
              (n, row) -> LongStream.of(n.vs).anyMatch(x -> x == n.integers[lane][row]));
      case 7 ->
          term(
              lane,
              "matches",
              a.java + ", " + b.java,
              "",
              (n, row) ->
                  ((n.integers[lane][row] ^ a.value.applyAsLong(n)) & b.value.applyAsLong(n))
                          << (lane == 2 ? 0 : 32)
                      == 0);
      case 8 ->
          term(
              lane % 2,
              "lookup",
              "allowed",
              "",
              (n, row) -> n.allowed.contains(n.integers[lane % 2][row]));
      default -> {
        String op = Seeds.pick(random, List.copyOf(COMPARISONS.keySet()));
        yield term(
            lane,
            op,
            a.java,
            COMPARISONS.get(op) + " " + a.sql,
            (n, row) ->
                compare(op, Long.compare(n.integers[lane][row], a.value.applyAsLong(n)), 0));
      }
    };
  }

  private static Term onDoubles(Random random) {
    double c = Seeds.pick(random, Samples.DOUBLES);
    String java =
        Double.isFinite(c)
            ? Double.toString(c)
            : Double.isNaN(c) ? "Double.NaN" : c > 0 ? "Double.POSITIVE_INFINITY" : "-1 / 0.0";
    String op = Seeds.pick(random, List.copyOf(COMPARISONS.keySet()));
    return switch (random.nextInt(6)) {
      case 0 ->
          term(
              3,
              "between",
              java + ", d",
              "",
              (n, row) -> c <= n.doubles[row] && n.doubles[row] <= n.d);
      case 1 ->
          term(
              3,
              "in",
              (java + ", ").repeat(random.nextBoolean() ? 1 : 17) + "d",
              "",
              (n, row) -> n.doubles[row] == c || n.doubles[row] == n.d);
      case 2 -> term(3, op, "d", "", (n, row) -> compare(op, n.doubles[row], n.d));
      case 3 -> term(3, op, "2", "", (n, row) -> compare(op, n.doubles[row], 2));
      default -> term(3, op, java, "", (n, row) -> compare(op, n.doubles[row], c));
    };
  }

  private static boolean compare(String op, double x, double y) {
    return switch (op) {
      case "eq" -> x == y;
      case "ne" -> x != y;
      case "lt" -> x < y;
      case "le" -> x <= y;
      case "gt" -> x > y;
      default -> x >= y;
    };
  }

  private static Limit limit(Random random) {
    long c = random.nextBoolean() ? Seeds.pick(random, Samples.INTEGERS) : random.nextInt(12);
    return random.nextInt(4) == 0
        ? new Limit("v", "v", n -> n.v)
        : new Limit(c + "L", "'" + c + "'::BIGINT", n -> c);
  }

  private static Term term(int lane, String method, String arguments, String sql, RowTest test) {
    return new Term(
        "%s(n%s, %s)".formatted(method, lane, arguments),
        "(n" + lane + " " + sql + ")",
        (in, row) ->
            in.numbers.isValid(lane, row) ? Term.of(test.passes(in.numbers, (int) row)) : 0);
  }
}
