package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.ValueLane;
import java.util.Objects;

/**
 * The terminals that choose in which order to look at the rows. A call {@linkplain #start starts}
 * one, walks the rows from {@link #lo} to {@link #hi} after each {@link #next}, and then finishes.
 * Only that writes to the output.
 */
public abstract sealed class Search extends Collector permits BestRows, LastRows {
  /** The rows to walk next. */
  long lo;

  long hi;

  Search() {}

  /**
   * Seeks the rows with the greatest values, given none that is null.
   *
   * @throws NullPointerException with {@code name} as its message, if the output is null
   */
  public static Search largest(ValueLane lane, long[] out, String name) {
    return new BestRows(lane, true, Objects.requireNonNull(out, name));
  }

  /** Seeks those with the least likewise. */
  public static Search smallest(ValueLane lane, long[] out, String name) {
    return new BestRows(lane, false, Objects.requireNonNull(out, name));
  }

  /** Seeks the last rows below one likewise. */
  public static Search last(long before, long[] out, String name) {
    return new LastRows(before, Objects.requireNonNull(out, name));
  }

  /** Starts on the rows {@code [from, to)}. */
  public abstract void start(long from, long to);

  /** Moves to the next rows that could change the result, and returns false if there are none. */
  public abstract boolean next();

  /** Returns the first of those. */
  public final long lo() {
    return lo;
  }

  /** Returns their end. */
  public final long hi() {
    return hi;
  }

  /** Writes the rows, and returns how many there are. */
  public abstract int finish();
}
