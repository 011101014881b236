package dev.maskfuse.processor;

import dev.maskfuse.testing.Columns;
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
    int lane = Seeds.pick(random, beyondSql ? List.of(0, 1, 2, 3, 4) : List.of(0, 1, 2, 4));
    if (random.nextInt(12) == 0) {
      boolean valid = random.nextBoolean();
      return new Term(
          (valid ? "isNotNull(n" : "isNull(n") + lane + ")",
          "(n" + lane + (valid ? " IS NOT NULL)" : " IS NULL)"),
          (in, row) -> Term.of(in.numbers.isValid(lane, row) == valid));
    }
    if (lane < 2 && random.nextInt(6) == 0) {
      return computed(random);
    }
    if (lane < 4 && random.nextInt(8) == 0) {
      return pair(lane, lane == 3 ? 3 : random.nextInt(3), random);
    }
    Supplier<Term> one =
        () ->
            lane == 4
                ? onStrings(random)
                : lane == 3 ? onDoubles(random) : onIntegers(lane, beyondSql, random);
    // Two on one lane are what may merge.
    return random.nextInt(3) == 0
        ? one.get().with(random.nextBoolean() ? "and" : "or", one.get())
        : one.get();
  }

  /** Two ints and a small constant cannot overflow. */
  private static Term computed(Random random) {
    long c = random.nextInt(-3, 9);
    Limit limit = limit(random);
    return new Term(
        "gt(plus(times(n1, minus(%s, n0)), n1), %s)".formatted(c, limit.java),
        "(n1::BIGINT * (%s - n0) + n1 > %s)".formatted(c, limit.sql),
        (in, row) -> {
          Numbers n = in.numbers;
          long value = n.integers[1][(int) row] * (c - n.integers[0][(int) row] + 1);
          return n.isValid(0, row) && n.isValid(1, row)
              ? Term.of(value > limit.value.applyAsLong(n))
              : 0;
        });
  }

  private static Term pair(int left, int right, Random random) {
    String op = Seeds.pick(random, List.copyOf(COMPARISONS.keySet()));
    Term ifRightIsValid =
        term(
            left,
            op,
            "n" + right,
            COMPARISONS.get(op) + " n" + right,
            (n, row) ->
                left == 3
                    ? compare(op, n.doubles[row], n.doubles[row])
                    : compare(op, Long.compare(n.integers[left][row], n.integers[right][row]), 0));
    return new Term(
        ifRightIsValid.source(),
        ifRightIsValid.sql(),
        (in, row) -> in.numbers.isValid(right, row) ? ifRightIsValid.oracle().truth(in, row) : 0);
  }

  private static Term onStrings(Random random) {
    String c = Seeds.pick(random, Columns.STRINGS);
    String java =
        c.chars()
            .mapToObj(x -> x < 128 ? "\\%03o".formatted(x) : "\\u%04x".formatted(x))
            .collect(Collectors.joining("", "\"", "\""));
    String sql =
        c.codePoints()
            .mapToObj(x -> " || chr(" + x + ")")
            .collect(Collectors.joining("", "(''", ")"));
    String op = Seeds.pick(random, List.copyOf(COMPARISONS.keySet()));
    return switch (random.nextInt(8)) {
      case 0 ->
          term(
              4,
              "between",
              java + ", s",
              "BETWEEN " + sql + " AND s",
              (n, row) ->
                  Columns.compare(c, n.strings[row]) <= 0
                      && Columns.compare(n.strings[row], n.s) <= 0);
      case 1 ->
          term(
              4,
              "in",
              (java + ", ").repeat(random.nextBoolean() ? 1 : 17) + "s",
              "IN (" + sql + ", s)",
              (n, row) -> n.strings[row].equals(c) || n.strings[row].equals(n.s));
      case 2 -> term(4, "in", "ss", "IN ss", (n, row) -> List.of(n.ss).contains(n.strings[row]));
      case 3 -> term(4, "startsWith", java, "^@ " + sql, (n, row) -> n.strings[row].startsWith(c));
      case 4 ->
          term(
              4,
              "matches",
              "text -> text.endsWith(s)",
              "SIMILAR TO '(?s).*' || regexp_escape(s)",
              (n, row) -> n.strings[row].endsWith(n.s));
      case 5 ->
          term(
              4,
              op,
              "s",
              COMPARISONS.get(op) + " s",
              (n, row) -> compare(op, Columns.compare(n.strings[row], n.s), 0));
      default ->
          term(
              4,
              op,
              java,
              COMPARISONS.get(op) + " " + sql,
              (n, row) -> compare(op, Columns.compare(n.strings[row], c), 0));
    };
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
