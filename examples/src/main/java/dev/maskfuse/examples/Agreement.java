package dev.maskfuse.examples;

import java.util.Objects;

/** Stops an example whose answers differ. */
final class Agreement {
  private Agreement() {}

  /** Returns the answer, having checked that all three ways gave it. Arrays compare by content. */
  static <T> T of(String query, T rowAtATime, T compiled, T direct) {
    check(query + ", compiled,", rowAtATime, compiled);
    check(query + ", direct,", rowAtATime, direct);
    return rowAtATime;
  }

  static void check(String query, Object rowAtATime, Object answer) {
    if (!Objects.deepEquals(rowAtATime, answer)) {
      throw new IllegalStateException(query + " differs from the row-at-a-time answer");
    }
  }
}
