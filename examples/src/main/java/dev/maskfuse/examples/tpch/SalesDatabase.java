package dev.maskfuse.examples.tpch;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the table of a {@link SalesGenerator} from DuckDB, and asks that for the answers to compare
 * with.
 */
public final class SalesDatabase {
  /** Doubles are compared to this many digits. */
  private static final MathContext DIGITS = new MathContext(12);

  private SalesDatabase() {}

  /** Copies one column out. */
  public static SalesColumn column(Connection database, String name) {
    try (Statement sql = database.createStatement()) {
      List<String> dictionary = new ArrayList<>();
      String type = strings(sql, "SELECT typeof(%s) FROM sales LIMIT 1".formatted(name)).get(0);
      String integer = type.equals("DATE") ? "(" + name + " - DATE '1970-01-01')" : name;
      if (type.equals("VARCHAR")) {
        integer = "enum_code(%s::%s)".formatted(name, defineEnum(sql, name));
        dictionary.addAll(strings(sql, "SELECT unnest(enum_range(NULL::%s_enum))".formatted(name)));
      }
      IntStream.Builder values = IntStream.builder();
      try (ResultSet rows = sql.executeQuery("SELECT " + integer + "::INT FROM sales")) {
        while (rows.next()) {
          values.add(rows.getInt(1));
        }
      }
      return new SalesColumn(values.build().toArray(), List.copyOf(dictionary));
    } catch (SQLException e) {
      throw new IllegalStateException("Cannot read the column " + name, e);
    }
  }

  /** Defines a temporary type of a text column's values in order, and returns its name. */
  public static String defineEnum(Statement sql, String column) throws SQLException {
    sql.execute(
        "CREATE OR REPLACE TEMP TYPE %1$s_enum AS ENUM (SELECT DISTINCT %1$s FROM sales ORDER BY 1)"
            .formatted(column));
    return column + "_enum";
  }

  /** Returns the first column of a query. */
  public static List<String> strings(Statement sql, String query) throws SQLException {
    List<String> strings = new ArrayList<>();
    try (ResultSet rows = sql.executeQuery(query)) {
      while (rows.next()) {
        strings.add(rows.getString(1));
      }
    }
    return strings;
  }

  /** Returns the rows of a query. */
  public static List<List<@Nullable Object>> answer(PreparedStatement query) throws SQLException {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    try (ResultSet result = query.executeQuery()) {
      int columns = result.getMetaData().getColumnCount();
      while (result.next()) {
        List<@Nullable Object> row = new ArrayList<>();
        for (int column = 1; column <= columns; column++) {
          row.add(result.getObject(column));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  /** Returns a line for each row of an answer, which is the same whatever gave it. */
  public static List<String> lines(List<? extends List<? extends @Nullable Object>> rows) {
    return rows.stream()
        .map(row -> row.stream().map(SalesDatabase::text).collect(Collectors.joining(" | ")))
        .toList();
  }

  private static String text(@Nullable Object cell) {
    return cell instanceof Double number
        ? new BigDecimal(number).round(DIGITS).toPlainString()
        : String.valueOf(cell);
  }
}
