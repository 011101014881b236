package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.MinMax;
import java.util.Optional;

/** Finds the least and greatest values. */
public final class Extremes {
  private Extremes() {}

  /** Ignores nulls, and returns nothing if there is nothing else. */
  public static Optional<MinMax> of(BoolColumn column) {
    long valid = column.length() - column.nullCount();
    long trues = TrueCount.of(column);
    return valid == 0 ? Optional.empty() : Optional.of(new MinMax(trues == valid, trues > 0));
  }
}
