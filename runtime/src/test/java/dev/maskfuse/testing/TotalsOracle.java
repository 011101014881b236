package dev.maskfuse.testing;

import dev.maskfuse.runtime.Totals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Groups and totals rows one at a time, in boxed numbers. A column gives a row's {@code Long},
 * {@code Double}, {@code String}, {@code Boolean} or null.
 */
public final class TotalsOracle {
  /** An aggregate by the name of its method, of a column in the rows that pass a filter. */
  public record Total(String method, LongFunction<?> column, LongPredicate filter) {}

  private TotalsOracle() {}

  /**
   * Returns the keys and the values of each group. A sum of doubles without keys is in the order of
   * {@code Mask.sum}.
   *
   * @throws ArithmeticException if a sum does not fit
   */
  public static List<List<Object>> of(
      long[] rows, List<? extends LongFunction<?>> keys, List<Total> totals) {
    Map<List<Object>, List<Long>> groups = new HashMap<>();
    if (keys.isEmpty()) {
      groups.put(List.of(), new ArrayList<>());
    }
    for (long row : rows) {
      groups
          .computeIfAbsent(
              keys.stream().<Object>map(key -> key.apply(row)).toList(), key -> new ArrayList<>())
          .add(row);
    }
    return groups.keySet().stream()
        .sorted(
            (left, right) ->
                Arrays.compare(
                    left.toArray(), right.toArray(), Comparator.nullsLast(TotalsOracle::compare)))
        .map(
            key ->
                Stream.concat(
                        key.stream(),
                        totals.stream().map(total -> value(total, groups.get(key), keys.isEmpty())))
                    .toList())
        .toList();
  }

  /** Returns the same of some totals. */
  public static List<List<Object>> read(Totals totals) {
    return IntStream.range(0, totals.size())
        .mapToObj(
            group ->
                Stream.<Object>concat(
                        IntStream.range(0, totals.keyCount()).mapToObj(k -> totals.key(group, k)),
                        IntStream.range(0, totals.valueCount())
                            .mapToObj(i -> totals.value(group, i)))
                    .toList())
        .toList();
  }

  /** Orders two values of one column, as keys and as {@code largestInto} does. */
  public static int compare(Object left, Object right) {
    if (left instanceof String string) {
      return Columns.compare(string, (String) right);
    }
    if (left instanceof Double number) {
      return number.compareTo((Double) right);
    }
    return left instanceof Boolean flag
        ? flag.compareTo((Boolean) right)
        : ((Long) left).compareTo((Long) right);
  }

  /** Returns the first of some ascending rows by their values, nulls aside. */
  public static long[] best(long[] rows, LongFunction<?> column, boolean largest, int limit) {
    Comparator<Long> ascending = Comparator.comparing(column::apply, TotalsOracle::compare);
    return LongStream.of(rows)
        .filter(row -> column.apply(row) != null)
        .boxed()
        .sorted(largest ? ascending.reversed() : ascending)
        .limit(limit)
        .mapToLong(row -> row)
        .toArray();
  }

  private static Object value(Total total, List<Long> group, boolean alone) {
    List<Long> rows =
        group.stream()
            .filter(row -> total.filter.test(row) && total.column.apply(row) != null)
            .toList();
    List<?> values = rows.stream().map(total.column::apply).toList();
    if (total.method.equals("count")) {
      return (long) values.size();
    } else if (total.method.equals("countDistinct")) {
      return values.stream()
          .map(value -> value instanceof Double number ? (Object) (number + 0.0) : value)
          .distinct()
          .count();
    } else if (values.isEmpty()) {
      return null;
    }
    return values.get(0) instanceof Double
        ? (Object)
            ofDoubles(
                total.method,
                rows,
                values.stream().mapToDouble(Double.class::cast).toArray(),
                alone)
        : ofIntegers(total.method, values.stream().mapToLong(Long.class::cast).toArray());
  }

  private static Object ofIntegers(String method, long[] values) {
    BigInteger sum =
        LongStream.of(values)
            .mapToObj(BigInteger::valueOf)
            .reduce(BigInteger.ZERO, BigInteger::add);
    return switch (method) {
      case "min" -> LongStream.of(values).min().orElseThrow();
      case "max" -> LongStream.of(values).max().orElseThrow();
      case "sum" -> sum.longValueExact();
      default ->
          (Object)
              new BigDecimal(sum)
                  .divide(BigDecimal.valueOf(values.length), 80, RoundingMode.HALF_EVEN)
                  .doubleValue();
    };
  }

  private static double ofDoubles(String method, List<Long> rows, double[] values, boolean alone) {
    if (method.equals("min") || method.equals("max")) {
      return DoubleStream.of(values)
          .reduce(method.equals("min") ? Math::min : Math::max)
          .orElseThrow();
    }
    Map<Long, Double> words = new TreeMap<>();
    IntStream.range(0, values.length)
        .forEach(i -> words.merge(alone ? rows.get(i) / 64 : 0, values[i], Double::sum));
    Map<Long, Double> spans = new TreeMap<>();
    words.forEach((word, sum) -> spans.merge(word / 4_096, sum, Double::sum));
    return spans.values().stream().reduce(0.0, Double::sum)
        / (method.equals("mean") ? values.length : 1);
  }
}
