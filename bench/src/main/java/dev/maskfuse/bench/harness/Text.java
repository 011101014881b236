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

  /** Returns the power of 1,000 in which a time or a size is printed. */
  static double unit(double value) {
    return Math.pow(1_000, thousands(value));
  }

  private static int thousands(double value) {
    int power = 0;
    while (power < 3 && value >= 999.5 * Math.pow(1_000, power)) {
      power++;
    }
    return power;
  }

  private static String scaled(double value, String... units) {
    return rounded(value / unit(value), 3) + " " + units[thousands(value)];
  }

  static String rounded(double value, int digits) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(digits));
    return value >= 1_000 ? number(rounded.longValue()) : rounded.toPlainString();
  }
}
