package dev.maskfuse.dsl.term;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Writes calls of predicates, with their values as Java literals. The values may be anyone's and
 * the text ends up in logs, so it is one line of bounded length.
 */
public final class Calls {
  /** The most values of a call, and code points of a string, that are shown. */
  private static final int MAX_SHOWN = 100;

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
  static String text(String method, String lane, Stream<String> literals) {
    List<String> first = literals.limit(MAX_SHOWN + 1).toList();
    return Stream.concat(Stream.of(lane), first.stream().limit(MAX_SHOWN))
        .collect(Collectors.joining(", ", method + "(", first.size() > MAX_SHOWN ? ", ...)" : ")"));
  }

  static String literal(long number) {
    return number == (int) number ? Long.toString(number) : number + "L";
  }

  static String literal(double number) {
    if (Double.isInfinite(number)) {
      return number > 0 ? "Double.POSITIVE_INFINITY" : "Double.NEGATIVE_INFINITY";
    }
    return Double.isNaN(number) ? "Double.NaN" : Double.toString(number);
  }

  /** Escapes all but the visible characters and spaces. Dots follow a string that was cut. */
  static String literal(String string) {
    boolean cut = string.codePoints().limit(MAX_SHOWN + 1).count() > MAX_SHOWN;
    return string
        .codePoints()
        .limit(MAX_SHOWN)
        .mapToObj(Calls::escaped)
        .collect(Collectors.joining("", "\"", cut ? "\"..." : "\""));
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
}
