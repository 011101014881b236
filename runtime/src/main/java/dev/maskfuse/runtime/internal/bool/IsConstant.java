package dev.maskfuse.runtime.internal.bool;

/** Tells whether all rows are alike, counting null as a value. */
public final class IsConstant {
  private IsConstant() {}

  /** Returns false for no rows. */
  public static boolean of(BoolColumn column) {
    long nulls = column.nullCount();
    if (nulls > 0 || column.length() == 0) {
      return nulls > 0 && nulls == column.length();
    }
    return column.values() instanceof RunBits runs
        ? runs.runCount() == 1
        : column.values().count() % column.length() == 0;
  }
}
