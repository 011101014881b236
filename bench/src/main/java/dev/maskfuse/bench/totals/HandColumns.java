package dev.maskfuse.bench.totals;

import dev.maskfuse.examples.tpch.SalesColumn;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The arrays that the hand-written loops read. */
final class HandColumns {
  private final SalesFiles files;
  private final Map<String, SalesColumn> loaded = new HashMap<>();

  HandColumns(SalesFiles files) {
    this.files = files;
  }

  int[] values(String column) {
    return loaded.computeIfAbsent(column, files::column).values();
  }

  List<String> strings(String column) {
    return loaded.computeIfAbsent(column, files::column).dictionary();
  }

  /** Returns the code of a string, or -1. */
  int code(String column, String string) {
    return strings(column).indexOf(string);
  }

  /** Returns, by code, whether a string is one of some. */
  boolean[] oneOf(String column, String... wanted) {
    boolean[] table = new boolean[strings(column).size()];
    for (int code = 0; code < table.length; code++) {
      table[code] = List.of(wanted).contains(strings(column).get(code));
    }
    return table;
  }

  static int day(int year, int month, int day) {
    return (int) LocalDate.of(year, month, day).toEpochDay();
  }
}
