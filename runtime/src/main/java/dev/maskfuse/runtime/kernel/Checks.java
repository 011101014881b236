package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.Words;
import java.util.Objects;

/** The argument checks that kernels and direct calls share. Names appear only in messages. */
public final class Checks {
  private Checks() {}

  /**
   * Checks that two operands have one length.
   *
   * @throws IllegalArgumentException if they differ
   */
  public static void sameLength(long length, String name, long otherLength, String otherName) {
    if (length != otherLength) {
      throw new IllegalArgumentException(
          "Operands must have one length, but %s has %s rows and %s has %s"
              .formatted(name, length, otherName, otherLength));
    }
  }

  /**
   * Checks a range.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= lo <= hi <= length}
   */
  public static void range(long lo, String loName, long hi, String hiName, long length) {
    if (lo < 0 || lo > hi || hi > length) {
      throw new IndexOutOfBoundsException(
          "Range [%s, %s) breaks 0 <= %s <= %s <= %s".formatted(lo, hi, loName, hiName, length));
    }
  }

  /**
   * Checks that an array has a bit for every row.
   *
   * @throws NullPointerException if it is null
   * @throws IllegalArgumentException if it is too short
   */
  public static void words(long[] words, String name, long length) {
    if (Objects.requireNonNull(words, name).length < Words.needed(length)) {
      throw new IllegalArgumentException(
          "%s rows need %s words, but %s has %s"
              .formatted(length, Words.needed(length), name, words.length));
    }
  }
}
