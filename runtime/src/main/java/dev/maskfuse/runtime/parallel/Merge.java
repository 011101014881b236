package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.kernel.Fold;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;

/** Joins the results of pieces, which are in order. */
final class Merge {
  private Merge() {}

  /** Adds the halves apart, so that only a total that does not fit is an overflow. */
  static long sum(List<Long> parts) {
    long high = 0;
    long low = 0;
    for (long part : parts) {
      high += part >> 32;
      low += part & 0xFFFF_FFFFL;
    }
    return Fold.exactSum(high, low);
  }

  /** Adds plainly: a stream's compensated sum would round differently from a kernel. */
  static double sumDouble(List<Double> parts) {
    double sum = 0;
    for (double part : parts) {
      sum += part;
    }
    return sum;
  }

  static OptionalInt ints(List<OptionalInt> parts, IntBinaryOperator pick) {
    return parts.stream().flatMapToInt(OptionalInt::stream).reduce(pick);
  }

  static OptionalLong longs(List<OptionalLong> parts, LongBinaryOperator pick) {
    return parts.stream().flatMapToLong(OptionalLong::stream).reduce(pick);
  }

  static OptionalDouble doubles(List<OptionalDouble> parts, DoubleBinaryOperator pick) {
    return parts.stream().flatMapToDouble(OptionalDouble::stream).reduce(pick);
  }
}
