package dev.maskfuse.runtime.kernel;

/** Turns a comparison with a value into the closed interval that it selects, which may be empty. */
public enum Comparison {
  /** Equal to. */
  EQ,
  /** Less than. */
  LT,
  /** At most. */
  LE,
  /** Greater than. */
  GT,
  /** At least. */
  GE;

  /** Returns the interval's lower end. */
  public long min(long value) {
    if (this == LT || this == LE) {
      return this == LT && value == Long.MIN_VALUE ? Long.MAX_VALUE : Long.MIN_VALUE;
    }
    return this == GT && value != Long.MAX_VALUE ? value + 1 : value;
  }

  /** Returns the interval's upper end. */
  public long max(long value) {
    if (this == GT || this == GE) {
      return this == GT && value == Long.MAX_VALUE ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
    return this == LT && value != Long.MIN_VALUE ? value - 1 : value;
  }

  /** Returns the interval's lower end. An end that is NaN makes the interval empty. */
  public double minDouble(double value) {
    if (this == GT) {
      return value == Double.POSITIVE_INFINITY ? Double.NaN : Math.nextUp(value);
    }
    return this == LT || this == LE ? Double.NEGATIVE_INFINITY : value;
  }

  /** Returns the interval's upper end. */
  public double maxDouble(double value) {
    if (this == LT) {
      return value == Double.NEGATIVE_INFINITY ? Double.NaN : Math.nextDown(value);
    }
    return this == GT || this == GE ? Double.POSITIVE_INFINITY : value;
  }
}
