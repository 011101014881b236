package dev.maskfuse.bench.totals;

import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.examples.tpch.SalesQuery;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The queries, prepared on either of DuckDB's two quick forms of the table. */
final class DuckDbSales {
  /** A prefix test, a literal that is not a date, or a name. */
  private static final Pattern TOKEN =
      Pattern.compile("LIKE '([^']*)%'|DATE '[^']*'|('[^']*')|(\\w+)");

  private DuckDbSales() {}

  /** Reads the compressed file, whose strings have dictionaries, through DuckDB's cache. */
  static Worker<SalesQuery> compressed(SalesFiles files) throws SQLException {
    Connection database = files.attach();
    Map<SalesQuery, PreparedStatement> prepared = new EnumMap<>(SalesQuery.class);
    for (SalesQuery query : SalesQuery.values()) {
      prepared.put(query, database.prepareStatement(query.sql));
    }
    return query -> SalesDatabase.answer(Objects.requireNonNull(prepared.get(query)));
  }

  /** Reads a copy in memory, whose strings are enums. */
  static Worker<SalesQuery> withEnums(SalesFiles files) throws SQLException {
    Connection database = files.attach();
    Map<SalesQuery, PreparedStatement> prepared = new EnumMap<>(SalesQuery.class);
    try (Statement sql = database.createStatement()) {
      List<String> texts =
          SalesDatabase.strings(
              sql, "SELECT column_name FROM (DESCRIBE sales) WHERE column_type = 'VARCHAR'");
      List<String> casts = new ArrayList<>();
      for (String column : texts) {
        casts.add("%1$s::%2$s AS %1$s".formatted(column, SalesDatabase.defineEnum(sql, column)));
      }
      sql.execute("DROP VIEW sales");
      sql.execute(
          "CREATE TEMP TABLE sales AS SELECT * REPLACE (%s) FROM stored.sales"
              .formatted(String.join(", ", casts)));
      for (SalesQuery query : SalesQuery.values()) {
        prepared.put(query, database.prepareStatement(onEnums(query.sql, texts, files)));
      }
    }
    return query -> SalesDatabase.answer(Objects.requireNonNull(prepared.get(query)));
  }

  /**
   * Casts each string to the enum of the column before it, and writes a prefix as a range, so that
   * DuckDB compares codes.
   */
  private static String onEnums(String sql, List<String> texts, SalesFiles files) {
    StringBuilder cast = new StringBuilder();
    String column = "";
    Matcher token = TOKEN.matcher(sql);
    while (token.find()) {
      String text = token.group();
      if (texts.contains(text)) {
        column = text;
      } else if (token.group(1) != null) {
        String prefix = token.group(1);
        List<String> found =
            files.column(column).dictionary().stream()
                .filter(entry -> entry.startsWith(prefix))
                .toList();
        text =
            "BETWEEN '%2$s'::%1$s_enum AND '%3$s'::%1$s_enum"
                .formatted(column, found.get(0), found.get(found.size() - 1));
      } else if (token.group(2) != null) {
        text = "TRY_CAST(%s AS %s_enum)".formatted(text, column);
      }
      token.appendReplacement(cast, Matcher.quoteReplacement(text));
    }
    return token.appendTail(cast).toString();
  }
}
