package dev.maskfuse.runtime.kernel;

/** Reads the summaries of tiles' words from an array that {@link Batch#marks} gave. */
public final class Marks {
  private Marks() {}

  /** Returns the words of tile {@code i} that may hold a member. */
  public static long may(long[] marks, int i) {
    return marks[2 * i];
  }

  /** Returns the words of tile {@code i} that hold only members. */
  public static long must(long[] marks, int i) {
    return marks[2 * i + 1];
  }
}
