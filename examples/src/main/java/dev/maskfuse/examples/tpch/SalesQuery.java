package dev.maskfuse.examples.tpch;

import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.parallel.Parallel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The 18 queries, each as SQL and as a kernel. */
public enum SalesQuery {
  TPCH_1(TpchQueries.Q1, sales -> rows(TpchQueriesKernels.q1(sales, 0, sales.length()))),
  TPCH_6(TpchQueries.Q6, sales -> rows(TpchQueriesKernels.q6(sales))),
  TPCH_12(TpchQueries.Q12, sales -> rows(TpchQueriesKernels.q12(sales))),
  TPCH_14(
      TpchQueries.Q14, sales -> List.of(Collections.singletonList(TpchQueriesKernels.q14(sales)))),
  TPCH_19(TpchQueries.Q19, sales -> rows(TpchQueriesKernels.q19(sales))),
  SSB_1_1(StarQueries.Q1_1, sales -> rows(StarQueriesKernels.q11(sales))),
  SSB_1_2(StarQueries.Q1_2, sales -> rows(StarQueriesKernels.q12(sales))),
  SSB_1_3(StarQueries.Q1_3, sales -> rows(StarQueriesKernels.q13(sales))),
  SSB_2_1(StarQueries.Q2_1, sales -> rows(StarQueriesKernels.q21(sales))),
  SSB_2_2(StarQueries.Q2_2, sales -> rows(StarQueriesKernels.q22(sales))),
  SSB_2_3(StarQueries.Q2_3, sales -> rows(StarQueriesKernels.q23(sales))),
  SSB_3_1(StarQueries.Q3_1, sales -> byYearAndRevenue(rows(StarQueriesKernels.q31(sales)))),
  SSB_3_2(StarQueries.Q3_2, sales -> byYearAndRevenue(rows(StarQueriesKernels.q32(sales)))),
  SSB_3_3(StarQueries.Q3_3, sales -> byYearAndRevenue(rows(StarQueriesKernels.q33(sales)))),
  SSB_3_4(StarQueries.Q3_4, sales -> byYearAndRevenue(rows(StarQueriesKernels.q34(sales)))),
  SSB_4_1(StarQueries.Q4_1, sales -> rows(StarQueriesKernels.q41(sales))),
  SSB_4_2(StarQueries.Q4_2, sales -> rows(StarQueriesKernels.q42(sales))),
  SSB_4_3(StarQueries.Q4_3, sales -> rows(StarQueriesKernels.q43(sales)));

  /** The query on DuckDB's table {@code sales}. */
  public final String sql;

  @SuppressWarnings("ImmutableEnumChecker") // It has no state.
  private final Function<Sales, List<List<@Nullable Object>>> kernel;

  SalesQuery(String sql, Function<Sales, List<List<@Nullable Object>>> kernel) {
    this.sql = sql;
    this.kernel = kernel;
  }

  /** Returns its name in its benchmark, such as {@code SSB Q2.1}. */
  public String label() {
    return name().replace("TPCH", "TPC-H").replaceFirst("_", " Q").replace('_', '.');
  }

  /** Returns the rows of the answer. */
  public List<List<@Nullable Object>> answer(Sales sales) {
    return kernel.apply(sales);
  }

  /** Returns those of TPC-H Q1, from several threads. */
  public static List<List<@Nullable Object>> firstInParallel(Sales sales, Parallel parallel) {
    return rows(
        parallel.aggregate(sales.length(), (lo, hi) -> TpchQueriesKernels.q1(sales, lo, hi)));
  }

  /** Returns each group's keys and values. */
  public static List<List<@Nullable Object>> rows(Totals totals) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int group = 0; group < totals.size(); group++) {
      List<@Nullable Object> row = new ArrayList<>();
      for (int k = 0; k < totals.keyCount(); k++) {
        row.add(totals.key(group, k));
      }
      for (int i = 0; i < totals.valueCount(); i++) {
        row.add(totals.value(group, i));
      }
      rows.add(row);
    }
    return rows;
  }

  /**
   * Puts the rows of SSB's third flight, which are in the order of their keys, in the order that it
   * asks for.
   */
  public static List<List<@Nullable Object>> byYearAndRevenue(List<List<@Nullable Object>> rows) {
    return rows.stream()
        .sorted(
            Comparator.<List<@Nullable Object>>comparingLong(row -> number(row, 2))
                .thenComparingLong(row -> -number(row, 3)))
        .toList();
  }

  private static long number(List<@Nullable Object> row, int column) {
    return (Long) Objects.requireNonNull(row.get(column));
  }
}
