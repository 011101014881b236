package dev.maskfuse.bench.totals;

import dev.maskfuse.examples.tpch.SalesQuery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The queries of the Star Schema Benchmark as plain loops, each with its most selective test first.
 * Every predicate is a range of values or of codes, or two values.
 */
record HandStar(HandColumns columns) {
  private static final int FIRST_YEAR = 1992;
  private static final int YEARS = 7;

  /** The first flight: orders in a period, and perhaps in a year too. */
  List<List<Object>> discounts(
      String period, int wanted, int year, int lowDiscount, int fewest, int most) {
    int[] periods = columns.values(period);
    int[] years = columns.values("year");
    int[] quantity = columns.values("quantity");
    int[] price = columns.values("price");
    int[] discount = columns.values("discount");
    long sum = 0;
    for (int i = 0; i < periods.length; i++) {
      if (periods[i] == wanted
          && years[i] == year
          && discount[i] >= lowDiscount
          && discount[i] <= lowDiscount + 2
          && quantity[i] >= fewest
          && quantity[i] <= most) {
        sum += (long) price[i] * discount[i];
      }
    }
    return List.of(List.of(sum));
  }

  /** The second flight. */
  List<List<@Nullable Object>> byProduct(String column, String first, String last, String region) {
    int[] parts = columns.values(column);
    int[] regions = columns.values("supplier_region");
    int[] years = columns.values("year");
    int[] lines = columns.values("product_line");
    int[] revenue = columns.values("revenue");
    int lo = columns.code(column, first);
    int hi = columns.code(column, last);
    int wanted = columns.code("supplier_region", region);
    int size = columns.strings("product_line").size();
    long[] sums = new long[YEARS * size];
    for (int i = 0; i < parts.length; i++) {
      if (parts[i] >= lo && parts[i] <= hi && regions[i] == wanted) {
        sums[(years[i] - FIRST_YEAR) * size + lines[i]] += revenue[i];
      }
    }
    return rows(sums, "year", "product_line");
  }

  /**
   * The third flight: customers and suppliers in one of two places, by a finer place, in a period.
   */
  List<List<@Nullable Object>> byPlaces(
      String place, String one, String other, String key, String period, int from, int to) {
    int[] customers = columns.values("customer_" + place);
    int[] suppliers = columns.values("supplier_" + place);
    int[] customerKeys = columns.values("customer_" + key);
    int[] supplierKeys = columns.values("supplier_" + key);
    int[] periods = columns.values(period);
    int[] years = columns.values("year");
    int[] revenue = columns.values("revenue");
    // Customers and suppliers are in all the same places, and so have the same codes.
    int a = columns.code("customer_" + place, one);
    int b = columns.code("customer_" + place, other);
    int size = columns.strings("supplier_" + key).size();
    long[] sums = new long[size * size * YEARS];
    for (int i = 0; i < customers.length; i++) {
      if ((customers[i] == a || customers[i] == b)
          && (suppliers[i] == a || suppliers[i] == b)
          && periods[i] >= from
          && periods[i] <= to) {
        sums[(customerKeys[i] * size + supplierKeys[i]) * YEARS + years[i] - FIRST_YEAR] +=
            revenue[i];
      }
    }
    return SalesQuery.byYearAndRevenue(rows(sums, "customer_" + key, "supplier_" + key, "year"));
  }

  /** The fourth flight: profit from American customers, by the year and one or two more keys. */
  List<List<@Nullable Object>> profits(
      String place,
      String supplier,
      int firstYear,
      String part,
      String first,
      String last,
      String... keys) {
    int[] customers = columns.values("customer_region");
    int[] suppliers = columns.values(place);
    int[] parts = columns.values(part);
    int[] years = columns.values("year");
    int[] outer = columns.values(keys[0]);
    int[] inner = columns.values(keys[keys.length - 1]);
    int[] revenue = columns.values("revenue");
    int[] cost = columns.values("supply_cost");
    int america = columns.code("customer_region", "AMERICA");
    int wanted = columns.code(place, supplier);
    int lo = columns.code(part, first);
    int hi = columns.code(part, last);
    int outerSize = keys.length == 1 ? 1 : columns.strings(keys[0]).size();
    int innerSize = columns.strings(keys[keys.length - 1]).size();
    int stride = keys.length == 1 ? 0 : innerSize;
    long[] sums = new long[YEARS * outerSize * innerSize];
    for (int i = 0; i < customers.length; i++) {
      if (suppliers[i] == wanted
          && customers[i] == america
          && parts[i] >= lo
          && parts[i] <= hi
          && years[i] >= firstYear) {
        sums[(years[i] - FIRST_YEAR) * outerSize * innerSize + outer[i] * stride + inner[i]] +=
            revenue[i] - cost[i];
      }
    }
    return rows(sums, Stream.concat(Stream.of("year"), Stream.of(keys)).toArray(String[]::new));
  }

  /** No group of these queries sums to zero. */
  private List<List<@Nullable Object>> rows(long[] sums, String... keys) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int cell = 0; cell < sums.length; cell++) {
      if (sums[cell] != 0) {
        @Nullable Object[] row = new Object[keys.length + 1];
        row[keys.length] = sums[cell];
        for (int k = keys.length - 1, rest = cell; k >= 0; k--) {
          List<String> strings = columns.strings(keys[k]);
          int size = strings.isEmpty() ? YEARS : strings.size();
          row[k] =
              strings.isEmpty()
                  ? Long.valueOf((long) FIRST_YEAR + rest % size)
                  : strings.get(rest % size);
          rest /= size;
        }
        rows.add(Arrays.asList(row));
      }
    }
    return rows;
  }
}
