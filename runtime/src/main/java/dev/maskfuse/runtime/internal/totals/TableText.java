package dev.maskfuse.runtime.internal.totals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Table} in aligned columns. */
final class TableText {
  private static final int MAX_GROUPS = 1_000;

  /** A longer cell pushes the rest of its own line along. */
  private static final int MAX_WIDTH = 80;

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

  private TableText() {}

  static String of(Table table) {
    List<String> heads = new ArrayList<>();
    IntStream.range(0, table.keyCount()).forEach(k -> heads.add("key" + k));
    table.measures.forEach(measure -> heads.add(measure.statistic().method));
    List<List<String>> lines = new ArrayList<>(List.of(heads));
    for (int group = 0; group < Math.min(table.size(), MAX_GROUPS); group++) {
      lines.add(table.row(group).stream().map(TableText::cell).toList());
    }
    String[] formats = new String[heads.size()];
    Arrays.setAll(formats, column -> format(table, lines, column));
    String text =
        lines.stream().map(cells -> line(formats, cells)).collect(Collectors.joining("\n"));
    return table.size() <= MAX_GROUPS
        ? text
        : text + "\n... and " + (table.size() - MAX_GROUPS) + " more groups";
  }

  /** Numbers go to the right. */
  private static String format(Table table, List<List<String>> lines, int column) {
    int width = lines.stream().mapToInt(cells -> cells.get(column).length()).max().orElseThrow();
    boolean left =
        column < table.keyCount() && table.keys.columns().get(column).type() != Type.INTEGER;
    return (left ? "%-" : "%") + Math.min(width, MAX_WIDTH) + "s";
  }

  private static String line(String[] formats, List<String> cells) {
    return IntStream.range(0, formats.length)
        .mapToObj(column -> formats[column].formatted(cells.get(column)))
        .collect(Collectors.joining("  "))
        .stripTrailing();
  }

  static List<String> keys(Table table, int group) {
    return table.keys.columns().stream().map(column -> cell(column.get(group))).toList();
  }

  /** A string can neither break a line nor be taken for a null. */
  private static String cell(@Nullable Object value) {
    if (!(value instanceof String string)) {
      return String.valueOf(value);
    }
    String visible =
        INVISIBLE
            .matcher(string)
            .replaceAll(
                found ->
                    found
                        .group()
                        .chars()
                        .mapToObj("\\\\u%04x"::formatted)
                        .collect(Collectors.joining()));
    return string.isBlank() || string.equals("null") ? '"' + visible + '"' : visible;
  }
}
