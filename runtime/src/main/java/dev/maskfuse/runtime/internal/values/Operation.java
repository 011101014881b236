package dev.maskfuse.runtime.internal.values;

/** An operator of a {@link Formula}. On integers it wraps, and can tell where it did. */
public enum Operation {
  PLUS("+"),
  MINUS("-"),
  TIMES("*");

  final String symbol;

  Operation(String symbol) {
    this.symbol = symbol;
  }

  long apply(long left, long right) {
    return switch (this) {
      case PLUS -> left + right;
      case MINUS -> left - right;
      case TIMES -> left * right;
    };
  }

  double apply(double left, double right) {
    return switch (this) {
      case PLUS -> left + right;
      case MINUS -> left - right;
      case TIMES -> left * right;
    };
  }

  /** Has a loop for each operator, so that HotSpot vectorises it. */
  void apply(long[] left, long[] right, long[] results, int count) {
    if (this == PLUS) {
      for (int i = 0; i < count; i++) {
        results[i] = left[i] + right[i];
      }
    } else if (this == MINUS) {
      for (int i = 0; i < count; i++) {
        results[i] = left[i] - right[i];
      }
    } else {
      for (int i = 0; i < count; i++) {
        results[i] = left[i] * right[i];
      }
    }
  }

  boolean overflows(long left, long right) {
    long result = apply(left, right);
    return switch (this) {
      case PLUS -> IntegerSum.overflows(left, right);
      case MINUS -> ((left ^ right) & (left ^ result)) < 0;
      case TIMES -> Math.multiplyHigh(left, right) != result >> 63;
    };
  }

  /** Returns whether it is exact on all integers of so many bits, their signs aside. */
  boolean fits(int leftBits, int rightBits) {
    return (this == TIMES ? leftBits + rightBits : Math.max(leftBits, rightBits)) < 63;
  }
}
