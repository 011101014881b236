package dev.maskfuse.examples;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;

/** Opens the database that the examples read files with, and compare their answers with. */
public final class DuckDb {
  private DuckDb() {}

  /**
   * Returns a database of one thread that loads no extension: in a file, or in memory if the path
   * is empty.
   */
  public static Connection open(String path) throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("threads", "1");
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    return DriverManager.getConnection("jdbc:duckdb:" + path, settings);
  }
}
