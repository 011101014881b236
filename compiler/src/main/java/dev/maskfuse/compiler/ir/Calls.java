package dev.maskfuse.compiler.ir;

import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes calls of predicates, with their numbers as Java literals. */
public final class Calls {
  private Calls() {}

  /** Returns a call on a lane and some integers. */
  public static String text(String method, String lane, long... numbers) {
    return text(method, lane, LongStream.of(numbers).mapToObj(Calls::literal));
  }

  /** Returns a call on a lane and some doubles. */
  public static String text(String method, String lane, double... numbers) {
    return text(method, lane, DoubleStream.of(numbers).mapToObj(Calls::literal));
  }

  private static String text(String method, String lane, Stream<String> numbers) {
    return Stream.concat(Stream.of(lane), numbers)
        .collect(Collectors.joining(", ", method + "(", ")"));
  }

  /** Returns the literal for an integer. */
  public static String literal(long number) {
    return number == (int) number ? Long.toString(number) : number + "L";
  }

  private static String literal(double number) {
    if (Double.isInfinite(number)) {
      return number > 0 ? "Double.POSITIVE_INFINITY" : "Double.NEGATIVE_INFINITY";
    }
    return Double.isNaN(number) ? "Double.NaN" : Double.toString(number);
  }
}
