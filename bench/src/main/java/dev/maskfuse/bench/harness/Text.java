package dev.maskfuse.bench.harness;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Prints figures with no more digits than they deserve. */
public final class Text {
  private Text() {}

  public static String ratio(double value) {
    return rounded(value, 2) + "x";
  }

  public static String time(double nanos) {
    return scaled(nanos, "ns", "µs", "ms", "s");
  }

  public static String bytes(double bytes) {
    return scaled(bytes, "B", "KB", "MB", "GB");
  }

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  public static String percent(long part, long whole) {
    return Math.round(100.0 * part / whole) + "%";
  }

  private static String scaled(double value, String... units) {
    int unit = 0;
    while (unit < units.length - 1 && value >= 999.5 * Math.pow(1_000, unit)) {
      unit++;
    }
    return rounded(value / Math.pow(1_000, unit), 3) + " " + units[unit];
  }

  private static String rounded(double value, int digits) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(digits));
    return value >= 1_000 ? number(rounded.longValue()) : rounded.toPlainString();
  }
}
