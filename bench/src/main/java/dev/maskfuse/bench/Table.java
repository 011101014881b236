package dev.maskfuse.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** A Markdown table with a title. */
final class Table {
  final String title;
  private final StringBuilder text = new StringBuilder();

  Table(String title, List<String> columns) {
    this.title = title;
    add(columns);
    text.append("|---".repeat(columns.size())).append("|\n");
  }

  void add(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Rounds to three significant digits. */
  static String rounded(double value) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(3));
    return value >= 100 ? number(rounded.longValue()) : rounded.toPlainString();
  }

  static String ratio(double value) {
    return rounded(value) + "x";
  }

  String rows() {
    return text.toString();
  }

  @Override
  public String toString() {
    return "### " + title + "\n\n" + text;
  }
}
