package dev.maskfuse.examples.tpch;

import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.minus;
import static dev.maskfuse.dsl.Masks.times;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Totals;

/** The 13 queries of the Star Schema Benchmark, each under its SQL. */
final class StarQueries {
  private StarQueries() {}

  private static Totals discounts(Sales sales, Mask rows) {
    return rows.aggregate(sum(times(sales.price, sales.discount)));
  }

  static final String Q1_1 =
      """
      SELECT sum(price * discount) FROM sales
      WHERE year = 1993 AND discount BETWEEN 1 AND 3 AND quantity < 25
      """;

  @MaskProgram
  static Totals q11(Sales sales) {
    return discounts(
        sales, eq(sales.year, 1993).and(between(sales.discount, 1, 3)).and(lt(sales.quantity, 25)));
  }

  static final String Q1_2 =
      """
      SELECT sum(price * discount) FROM sales
      WHERE year_month_number = 199401 AND discount BETWEEN 4 AND 6 AND quantity BETWEEN 26 AND 35
      """;

  @MaskProgram
  static Totals q12(Sales sales) {
    return discounts(
        sales,
        eq(sales.yearMonthNumber, 199401)
            .and(between(sales.discount, 4, 6))
            .and(between(sales.quantity, 26, 35)));
  }

  static final String Q1_3 =
      """
      SELECT sum(price * discount) FROM sales
      WHERE week = 6 AND year = 1994 AND discount BETWEEN 5 AND 7 AND quantity BETWEEN 26 AND 35
      """;

  @MaskProgram
  static Totals q13(Sales sales) {
    return discounts(
        sales,
        eq(sales.week, 6)
            .and(eq(sales.year, 1994))
            .and(between(sales.discount, 5, 7))
            .and(between(sales.quantity, 26, 35)));
  }

  static final String Q2_1 =
      """
      SELECT year, product_line, sum(revenue) FROM sales
      WHERE category = 'MFGR#12' AND supplier_region = 'AMERICA'
      GROUP BY ALL ORDER BY year, product_line
      """;

  @MaskProgram
  static Totals q21(Sales sales) {
    return eq(sales.category, "MFGR#12")
        .and(eq(sales.supplierRegion, "AMERICA"))
        .groupBy(sales.year, sales.productLine)
        .aggregate(sum(sales.revenue));
  }

  static final String Q2_2 =
      """
      SELECT year, product_line, sum(revenue) FROM sales
      WHERE product_line BETWEEN 'MFGR#2221' AND 'MFGR#2228' AND supplier_region = 'ASIA'
      GROUP BY ALL ORDER BY year, product_line
      """;

  @MaskProgram
  static Totals q22(Sales sales) {
    return between(sales.productLine, "MFGR#2221", "MFGR#2228")
        .and(eq(sales.supplierRegion, "ASIA"))
        .groupBy(sales.year, sales.productLine)
        .aggregate(sum(sales.revenue));
  }

  static final String Q2_3 =
      """
      SELECT year, product_line, sum(revenue) FROM sales
      WHERE product_line = 'MFGR#2239' AND supplier_region = 'EUROPE'
      GROUP BY ALL ORDER BY year, product_line
      """;

  @MaskProgram
  static Totals q23(Sales sales) {
    return eq(sales.productLine, "MFGR#2239")
        .and(eq(sales.supplierRegion, "EUROPE"))
        .groupBy(sales.year, sales.productLine)
        .aggregate(sum(sales.revenue));
  }

  static final String Q3_1 =
      """
      SELECT customer_nation, supplier_nation, year, sum(revenue) AS total FROM sales
      WHERE customer_region = 'ASIA' AND supplier_region = 'ASIA' AND year BETWEEN 1992 AND 1997
      GROUP BY ALL ORDER BY year, total DESC, 1, 2
      """;

  @MaskProgram
  static Totals q31(Sales sales) {
    return eq(sales.customerRegion, "ASIA")
        .and(eq(sales.supplierRegion, "ASIA"))
        .and(between(sales.year, 1992, 1997))
        .groupBy(sales.customerNation, sales.supplierNation, sales.year)
        .aggregate(sum(sales.revenue));
  }

  static final String Q3_2 =
      """
      SELECT customer_city, supplier_city, year, sum(revenue) AS total FROM sales
      WHERE customer_nation = 'UNITED STATES' AND supplier_nation = 'UNITED STATES'
        AND year BETWEEN 1992 AND 1997
      GROUP BY ALL ORDER BY year, total DESC, 1, 2
      """;

  @MaskProgram
  static Totals q32(Sales sales) {
    return eq(sales.customerNation, "UNITED STATES")
        .and(eq(sales.supplierNation, "UNITED STATES"))
        .and(between(sales.year, 1992, 1997))
        .groupBy(sales.customerCity, sales.supplierCity, sales.year)
        .aggregate(sum(sales.revenue));
  }

  static final String Q3_3 =
      """
      SELECT customer_city, supplier_city, year, sum(revenue) AS total FROM sales
      WHERE customer_city IN ('UNITED KI1', 'UNITED KI5')
        AND supplier_city IN ('UNITED KI1', 'UNITED KI5') AND year BETWEEN 1992 AND 1997
      GROUP BY ALL ORDER BY year, total DESC, 1, 2
      """;

  @MaskProgram
  static Totals q33(Sales sales) {
    return in(sales.customerCity, "UNITED KI1", "UNITED KI5")
        .and(in(sales.supplierCity, "UNITED KI1", "UNITED KI5"))
        .and(between(sales.year, 1992, 1997))
        .groupBy(sales.customerCity, sales.supplierCity, sales.year)
        .aggregate(sum(sales.revenue));
  }

  static final String Q3_4 =
      """
      SELECT customer_city, supplier_city, year, sum(revenue) AS total FROM sales
      WHERE customer_city IN ('UNITED KI1', 'UNITED KI5')
        AND supplier_city IN ('UNITED KI1', 'UNITED KI5') AND year_month = 'Dec1997'
      GROUP BY ALL ORDER BY year, total DESC, 1, 2
      """;

  @MaskProgram
  static Totals q34(Sales sales) {
    return in(sales.customerCity, "UNITED KI1", "UNITED KI5")
        .and(in(sales.supplierCity, "UNITED KI1", "UNITED KI5"))
        .and(eq(sales.yearMonth, "Dec1997"))
        .groupBy(sales.customerCity, sales.supplierCity, sales.year)
        .aggregate(sum(sales.revenue));
  }

  static final String Q4_1 =
      """
      SELECT year, customer_nation, sum(revenue - supply_cost) FROM sales
      WHERE customer_region = 'AMERICA' AND supplier_region = 'AMERICA'
        AND maker IN ('MFGR#1', 'MFGR#2')
      GROUP BY ALL ORDER BY ALL
      """;

  @MaskProgram
  static Totals q41(Sales sales) {
    return eq(sales.customerRegion, "AMERICA")
        .and(eq(sales.supplierRegion, "AMERICA"))
        .and(in(sales.maker, "MFGR#1", "MFGR#2"))
        .groupBy(sales.year, sales.customerNation)
        .aggregate(sum(minus(sales.revenue, sales.supplyCost)));
  }

  static final String Q4_2 =
      """
      SELECT year, supplier_nation, category, sum(revenue - supply_cost) FROM sales
      WHERE customer_region = 'AMERICA' AND supplier_region = 'AMERICA'
        AND year IN (1997, 1998) AND maker IN ('MFGR#1', 'MFGR#2')
      GROUP BY ALL ORDER BY ALL
      """;

  @MaskProgram
  static Totals q42(Sales sales) {
    return eq(sales.customerRegion, "AMERICA")
        .and(eq(sales.supplierRegion, "AMERICA"))
        .and(in(sales.year, 1997, 1998))
        .and(in(sales.maker, "MFGR#1", "MFGR#2"))
        .groupBy(sales.year, sales.supplierNation, sales.category)
        .aggregate(sum(minus(sales.revenue, sales.supplyCost)));
  }

  static final String Q4_3 =
      """
      SELECT year, supplier_city, product_line, sum(revenue - supply_cost) FROM sales
      WHERE customer_region = 'AMERICA' AND supplier_nation = 'UNITED STATES'
        AND year IN (1997, 1998) AND category = 'MFGR#14'
      GROUP BY ALL ORDER BY ALL
      """;

  @MaskProgram
  static Totals q43(Sales sales) {
    return eq(sales.customerRegion, "AMERICA")
        .and(eq(sales.supplierNation, "UNITED STATES"))
        .and(in(sales.year, 1997, 1998))
        .and(eq(sales.category, "MFGR#14"))
        .groupBy(sales.year, sales.supplierCity, sales.productLine)
        .aggregate(sum(minus(sales.revenue, sales.supplyCost)));
  }
}
