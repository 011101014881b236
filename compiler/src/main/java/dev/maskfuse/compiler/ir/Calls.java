package dev.maskfuse.compiler.ir;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes calls of predicates, with their values as Java literals. */
public final class Calls {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

  private Calls() {}

  /** Returns a call on a lane and some integers. */
  public static String text(String method, String lane, long... numbers) {
    return text(method, lane, LongStream.of(numbers).mapToObj(Calls::literal));
  }

  /** Returns a call on a lane and some doubles. */
  public static String text(String method, String lane, double... numbers) {
    return text(method, lane, DoubleStream.of(numbers).mapToObj(Calls::literal));
  }

  /** Returns a call on a lane and some strings. */
  public static String text(String method, String lane, List<String> strings) {
    return text(method, lane, strings.stream().map(Calls::literal));
  }

  /** Returns a call on a lane and some literals. */
  public static String text(String method, String lane, Stream<String> literals) {
    return Stream.concat(Stream.of(lane), literals)
        .collect(Collectors.joining(", ", method + "(", ")"));
  }

  /** Returns the literal for an integer. */
  public static String literal(long number) {
    return number == (int) number ? Long.toString(number) : number + "L";
  }

  /**
   * Returns the literal for a string, in which all but the visible characters and spaces are
   * escaped.
   */
  public static String literal(String string) {
    return string.codePoints().mapToObj(Calls::escaped).collect(Collectors.joining("", "\"", "\""));
  }

  private static String escaped(int point) {
    int simple = "\"\\\n\r\t".indexOf(point);
    if (simple >= 0) {
      return "\\" + "\"\\nrt".charAt(simple);
    }
    String text = Character.toString(point);
    return INVISIBLE.matcher(text).matches()
        ? text.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining())
        : text;
  }

  /** Returns the literal for a double. */
  public static String literal(double number) {
    if (Double.isInfinite(number)) {
      return number > 0 ? "Double.POSITIVE_INFINITY" : "Double.NEGATIVE_INFINITY";
    }
    return Double.isNaN(number) ? "Double.NaN" : Double.toString(number);
  }
}
