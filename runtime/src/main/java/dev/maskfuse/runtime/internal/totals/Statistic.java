package dev.maskfuse.runtime.internal.totals;

/** The kinds of aggregate. */
public enum Statistic {
  COUNT("count"),
  SUM("sum"),
  MIN("min"),
  MAX("max"),
  MEAN("mean"),
  COUNT_DISTINCT("countDistinct");

  /** The method that asks for it. */
  final String method;

  Statistic(String method) {
    this.method = method;
  }

  /** Returns whether it needs a {@link Tally} of numbers, besides their count. */
  public boolean isNumeric() {
    return this != COUNT && this != COUNT_DISTINCT;
  }
}
