package dev.maskfuse.runtime.internal.bool;

/** Tells whether rows are in the order null, false, true. */
public final class IsSorted {
  private IsSorted() {}

  /** If {@code strictly}, no two rows may be alike. */
  public static boolean of(BoolColumn column, boolean strictly) {
    long length = column.length();
    long nulls = column.nullCount();
    if ((strictly && length > 3) || column.validRows().count(0, nulls) != 0) {
      return false;
    }
    long trues = column.values().count(nulls, length);
    return column.values().count(length - trues, length) == trues
        && (!strictly || (nulls <= 1 && trues <= 1 && length - nulls - trues <= 1));
  }
}
