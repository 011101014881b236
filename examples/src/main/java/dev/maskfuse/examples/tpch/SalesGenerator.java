package dev.maskfuse.examples.tpch;

import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.LineItem;
import io.trino.tpch.LineItemGenerator;
import io.trino.tpch.NationGenerator;
import io.trino.tpch.Order;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.Part;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.RegionGenerator;
import io.trino.tpch.SupplierGenerator;
import io.trino.tpch.TextPool;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Consumer;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * Makes the table {@code sales}: each line item of TPC-H, in the generator's order, joined with its
 * order, customer, supplier and part.
 *
 * <p>The Star Schema Benchmark's columns are derived from those here. They have its shape, but are
 * not the rows of its official generator.
 */
public final class SalesGenerator {
  /** Comments are drawn from this much text, and are not used. */
  private static final int TEXT_BYTES = 1 << 16;

  private static final String BASE_TABLES =
      """
      CREATE TABLE lineitem (order_key BIGINT, part_key BIGINT, supplier_key BIGINT, quantity INT,
        price INT, discount INT, tax INT, ship_date INT, commit_date INT, receipt_date INT,
        return_flag TEXT, line_status TEXT, ship_instruct TEXT, ship_mode TEXT);
      CREATE TABLE orders (order_key BIGINT, customer_key BIGINT, order_date INT, order_priority TEXT);
      CREATE TABLE part (part_key BIGINT, brand TEXT, type TEXT, size INT, container TEXT, retail_price INT);
      CREATE TABLE customer (customer_key BIGINT, nation_key BIGINT);
      CREATE TABLE supplier (supplier_key BIGINT, nation_key BIGINT);
      CREATE TABLE nation (nation_key BIGINT, region_key BIGINT, nation TEXT);
      CREATE TABLE region (region_key BIGINT, region TEXT);
      """;

  private static final String FLAT_TABLE =
      """
      CREATE TEMP MACRO date_of(days) AS DATE '1970-01-01' + days;
      CREATE TEMP VIEW places AS FROM nation JOIN region USING (region_key);
      CREATE TABLE sales AS SELECT quantity, price, discount, tax,
        date_of(ship_date) AS ship_date, date_of(commit_date) AS commit_date,
        date_of(receipt_date) AS receipt_date, return_flag, line_status, ship_instruct, ship_mode,
        order_priority, brand, type, size, container,
        year(date_of(order_date))::INT AS year,
        strftime(date_of(order_date), '%Y%m')::INT AS year_month_number,
        strftime(date_of(order_date), '%b%Y') AS year_month,
        (dayofyear(date_of(order_date)) // 7 + 1)::INT AS week,
        price * (100 - discount) // 100 AS revenue, retail_price * 6 // 10 AS supply_cost,
        c.region AS customer_region, c.nation AS customer_nation,
        rpad(c.nation, 9, ' ') || customer_key % 10 AS customer_city,
        s.region AS supplier_region, s.nation AS supplier_nation,
        rpad(s.nation, 9, ' ') || supplier_key % 10 AS supplier_city,
        'MFGR#' || brand[7] AS maker, 'MFGR#' || brand[7:] AS category,
        'MFGR#' || brand[7:] || part_key % 40 + 1 AS product_line
      FROM lineitem JOIN orders USING (order_key) JOIN part USING (part_key)
        JOIN customer USING (customer_key) JOIN supplier USING (supplier_key)
        JOIN places c ON c.nation_key = customer.nation_key
        JOIN places s ON s.nation_key = supplier.nation_key
      ORDER BY lineitem.rowid;
      DROP TABLE lineitem;
      DROP TABLE orders;
      """;

  private SalesGenerator() {}

  /**
   * Adds the table to a database, at a scale factor: 1 is six million rows. It tells of its
   * progress.
   */
  public static void generate(Connection database, double scale, Consumer<String> progress)
      throws SQLException {
    Distributions words = Distributions.getDefaultDistributions();
    TextPool text = new TextPool(TEXT_BYTES, words);
    try (Statement sql = database.createStatement()) {
      sql.execute(BASE_TABLES);
      Loader loader = new Loader(database.unwrap(DuckDBConnection.class), progress);
      loader.load(
          "region",
          new RegionGenerator(words, text),
          (row, out) -> out.append(row.getRegionKey()).append(row.getName()));
      loader.load(
          "nation",
          new NationGenerator(words, text),
          (row, out) ->
              out.append(row.getNationKey()).append(row.getRegionKey()).append(row.getName()));
      loader.load(
          "supplier",
          new SupplierGenerator(scale, 1, 1, words, text),
          (row, out) -> out.append(row.getSupplierKey()).append(row.getNationKey()));
      loader.load(
          "customer",
          new CustomerGenerator(scale, 1, 1, words, text),
          (row, out) -> out.append(row.getCustomerKey()).append(row.getNationKey()));
      loader.load("part", new PartGenerator(scale, 1, 1, words, text), SalesGenerator::appendPart);
      loader.load(
          "orders", new OrderGenerator(scale, 1, 1, words, text), SalesGenerator::appendOrder);
      loader.load(
          "lineitem", new LineItemGenerator(scale, 1, 1, words, text), SalesGenerator::appendItem);
      progress.accept("Joining them");
      sql.execute(FLAT_TABLE);
    }
  }

  private static void appendPart(Part part, DuckDBAppender out) throws SQLException {
    out.append(part.getPartKey())
        .append(part.getBrand())
        .append(part.getType())
        .append(part.getSize());
    out.append(part.getContainer()).append(Math.toIntExact(part.getRetailPriceInCents()));
  }

  private static void appendOrder(Order order, DuckDBAppender out) throws SQLException {
    out.append(order.getOrderKey()).append(order.getCustomerKey());
    out.append(order.getOrderDate()).append(order.getOrderPriority());
  }

  private static void appendItem(LineItem item, DuckDBAppender out) throws SQLException {
    out.append(item.getOrderKey()).append(item.getPartKey()).append(item.getSupplierKey());
    out.append(Math.toIntExact(item.getQuantity()))
        .append(Math.toIntExact(item.getExtendedPriceInCents()));
    out.append(Math.toIntExact(item.getDiscountPercent()))
        .append(Math.toIntExact(item.getTaxPercent()));
    out.append(item.getShipDate()).append(item.getCommitDate()).append(item.getReceiptDate());
    out.append(item.getReturnFlag())
        .append(item.getStatus())
        .append(item.getShipInstructions())
        .append(item.getShipMode());
  }

  private interface Cells<T> {
    void append(T row, DuckDBAppender out) throws SQLException;
  }

  private record Loader(DuckDBConnection database, Consumer<String> progress) {
    <T> void load(String table, Iterable<T> rows, Cells<T> cells) throws SQLException {
      progress.accept("Generating " + table);
      try (DuckDBAppender out = database.createAppender(table)) {
        long done = 0;
        for (T row : rows) {
          cells.append(row, out.beginRow());
          out.endRow();
          if (++done % 1_000_000 == 0) {
            progress.accept("  " + done + " rows");
          }
        }
      }
    }
  }
}
