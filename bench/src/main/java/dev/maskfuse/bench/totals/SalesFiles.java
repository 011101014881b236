package dev.maskfuse.bench.totals;

import dev.maskfuse.examples.DuckDb;
import dev.maskfuse.examples.tpch.SalesColumn;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.examples.tpch.SalesGenerator;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * The table of TPC-H at scale factor 1, as a DuckDB file and as a file for each column, so that it
 * is generated only once.
 */
record SalesFiles(String folder) implements Serializable {
  private static final String DATABASE = "sales.duckdb";

  /** Generates the files, unless an earlier run has. */
  static SalesFiles in(Path folder) throws IOException, SQLException {
    if (!Files.exists(folder)) {
      Path draft =
          Files.createTempDirectory(
              Files.createDirectories(folder.toAbsolutePath().getParent()), "draft");
      try (Connection database = DuckDb.open(draft.resolve(DATABASE).toString());
          Statement sql = database.createStatement()) {
        SalesGenerator.generate(database, 1, System.err::println);
        for (String name : SalesDatabase.strings(sql, "SELECT column_name FROM (DESCRIBE sales)")) {
          SalesColumn column = SalesDatabase.column(database, name);
          try (ObjectOutputStream out =
              new ObjectOutputStream(
                  new BufferedOutputStream(Files.newOutputStream(draft.resolve(name))))) {
            out.writeObject(column.values());
            out.writeObject(column.dictionary().toArray(String[]::new));
          }
        }
      }
      Files.move(draft, folder);
    }
    return new SalesFiles(folder.toAbsolutePath().toString());
  }

  SalesColumn column(String name) {
    try (ObjectInputStream in =
        new ObjectInputStream(
            new BufferedInputStream(Files.newInputStream(Path.of(folder, name))))) {
      return new SalesColumn((int[]) in.readObject(), List.of((String[]) in.readObject()));
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("Cannot read " + name + ". Delete " + folder, e);
    }
  }

  /**
   * Returns a database in memory, with the file attached as {@code stored}. It lasts as long as the
   * JVM.
   */
  Connection attach() throws SQLException {
    Connection database = DuckDb.open("");
    try (Statement sql = database.createStatement()) {
      sql.execute(
          "ATTACH '%s' AS stored (READ_ONLY)"
              .formatted(Path.of(folder, DATABASE).toString().replace("'", "''")));
      sql.execute("CREATE VIEW sales AS FROM stored.sales");
    }
    return database;
  }
}
