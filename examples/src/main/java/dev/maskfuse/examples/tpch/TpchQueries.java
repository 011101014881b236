package dev.maskfuse.examples.tpch;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.mean;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.le;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.minus;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.plus;
import static dev.maskfuse.dsl.Masks.startsWith;
import static dev.maskfuse.dsl.Masks.times;

import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Five queries of TPC-H with its validation parameters, each under its SQL. Their joins are already
 * done in the flat table.
 */
final class TpchQueries {
  private TpchQueries() {}

  private static long day(int year, int month, int day) {
    return LocalDate.of(year, month, day).toEpochDay();
  }

  private static LongLane discounted(Sales sales) {
    return times(sales.price, minus(100, sales.discount));
  }

  static final String Q1 =
      """
      SELECT return_flag, line_status, sum(quantity), sum(price), sum(price * (100 - discount)),
        sum((price * (100 - discount))::BIGINT * (100 + tax)),
        avg(quantity), avg(price), avg(discount), count(*)
      FROM sales WHERE ship_date <= DATE '1998-09-02'
      GROUP BY ALL ORDER BY return_flag, line_status
      """;

  /** Takes a window of the rows, so that it can run in pieces. */
  @MaskProgram
  static Totals q1(Sales sales, long lo, long hi) {
    LongLane discounted = discounted(sales);
    LongLane charged = times(discounted, plus(100, sales.tax));
    return le(sales.shipDate, day(1998, 9, 2))
        .and(Masks.range(lo, hi))
        .groupBy(sales.returnFlag, sales.lineStatus)
        .aggregate(
            sum(sales.quantity),
            sum(sales.price),
            sum(discounted),
            sum(charged),
            mean(sales.quantity),
            mean(sales.price),
            mean(sales.discount),
            count());
  }

  static final String Q6 =
      """
      SELECT sum(price * discount) FROM sales
      WHERE ship_date BETWEEN DATE '1994-01-01' AND DATE '1994-12-31'
        AND discount BETWEEN 5 AND 7 AND quantity < 24
      """;

  @MaskProgram
  static Totals q6(Sales sales) {
    return between(sales.shipDate, day(1994, 1, 1), day(1994, 12, 31))
        .and(between(sales.discount, 5, 7))
        .and(lt(sales.quantity, 24))
        .aggregate(sum(times(sales.price, sales.discount)));
  }

  static final String Q12 =
      """
      SELECT ship_mode,
        count(*) FILTER (order_priority IN ('1-URGENT', '2-HIGH')),
        count(*) FILTER (order_priority NOT IN ('1-URGENT', '2-HIGH'))
      FROM sales
      WHERE ship_mode IN ('MAIL', 'SHIP') AND commit_date < receipt_date AND ship_date < commit_date
        AND receipt_date BETWEEN DATE '1994-01-01' AND DATE '1994-12-31'
      GROUP BY ALL ORDER BY ship_mode
      """;

  @MaskProgram
  static Totals q12(Sales sales) {
    Mask urgent = in(sales.orderPriority, "1-URGENT", "2-HIGH");
    return in(sales.shipMode, "MAIL", "SHIP")
        .and(lt(sales.commitDate, sales.receiptDate))
        .and(lt(sales.shipDate, sales.commitDate))
        .and(between(sales.receiptDate, day(1994, 1, 1), day(1994, 12, 31)))
        .groupBy(sales.shipMode)
        .aggregate(count().filter(urgent), count().filter(not(urgent)));
  }

  static final String Q14 =
      """
      SELECT 100 * (sum(price * (100 - discount)) FILTER (type LIKE 'PROMO%'))::DOUBLE
        / sum(price * (100 - discount))
      FROM sales WHERE ship_date BETWEEN DATE '1995-09-01' AND DATE '1995-09-30'
      """;

  @MaskProgram
  static @Nullable Double q14(Sales sales) {
    Aggregate revenue = sum(discounted(sales));
    Totals totals =
        between(sales.shipDate, day(1995, 9, 1), day(1995, 9, 30))
            .aggregate(revenue.filter(startsWith(sales.type, "PROMO")), revenue);
    return percent(totals.value(0, 0), totals.value(0, 1));
  }

  static @Nullable Double percent(@Nullable Number part, @Nullable Number whole) {
    return part == null || whole == null ? null : 100 * part.doubleValue() / whole.doubleValue();
  }

  static final String Q19 =
      """
      SELECT sum(price * (100 - discount)) FROM sales
      WHERE ship_mode IN ('AIR', 'AIR REG') AND ship_instruct = 'DELIVER IN PERSON' AND (
        (brand = 'Brand#12' AND container IN ('SM CASE', 'SM BOX', 'SM PACK', 'SM PKG')
          AND quantity BETWEEN 1 AND 11 AND size BETWEEN 1 AND 5)
        OR (brand = 'Brand#23' AND container IN ('MED BAG', 'MED BOX', 'MED PKG', 'MED PACK')
          AND quantity BETWEEN 10 AND 20 AND size BETWEEN 1 AND 10)
        OR (brand = 'Brand#34' AND container IN ('LG CASE', 'LG BOX', 'LG PACK', 'LG PKG')
          AND quantity BETWEEN 20 AND 30 AND size BETWEEN 1 AND 15))
      """;

  @MaskProgram
  static Totals q19(Sales sales) {
    StringLane container = sales.container;
    Mask small =
        parts(sales, "Brand#12", 1, 5).and(in(container, "SM CASE", "SM BOX", "SM PACK", "SM PKG"));
    Mask medium =
        parts(sales, "Brand#23", 10, 10)
            .and(in(container, "MED BAG", "MED BOX", "MED PKG", "MED PACK"));
    Mask large =
        parts(sales, "Brand#34", 20, 15)
            .and(in(container, "LG CASE", "LG BOX", "LG PACK", "LG PKG"));
    return in(sales.shipMode, "AIR", "AIR REG")
        .and(eq(sales.shipInstruct, "DELIVER IN PERSON"))
        .and(anyOf(small, medium, large))
        .aggregate(sum(discounted(sales)));
  }

  private static Mask parts(Sales sales, String brand, long fewest, long largest) {
    return eq(sales.brand, brand)
        .and(between(sales.quantity, fewest, fewest + 10))
        .and(between(sales.size, 1, largest));
  }
}
