package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Objects;

/** The argument checks that kernels and direct calls share. Names appear only in messages. */
public final class Checks {
  /** The length of a call in which no operand gives one. */
  public static final long NO_LENGTH = -1;

  private static final String EARLIER = "an earlier operand";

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
   * Does the same for an operand and each of some planes.
   *
   * @throws IllegalArgumentException if one differs
   */
  public static void sameLength(long length, String name, Plane[] planes, String planesName) {
    for (int i = 0; i < planes.length; i++) {
      if (planes[i].length() != length) {
        sameLength(length, name, planes[i].length(), planesName + "[" + i + "]");
      }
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

  /**
   * Checks an array of planes and its elements.
   *
   * @throws NullPointerException naming the one that is null
   */
  public static void nonNull(Plane[] planes, String name) {
    nonNull((Object[]) planes, name);
  }

  /** Does the same for an array of strings. */
  public static void nonNull(String[] strings, String name) {
    nonNull((Object[]) strings, name);
  }

  private static void nonNull(Object[] elements, String name) {
    for (int i = 0; i < Objects.requireNonNull(elements, name).length; i++) {
      if (elements[i] == null) {
        throw new NullPointerException(name + "[" + i + "]");
      }
    }
  }

  /**
   * Checks that some planes have one length, which is the known one unless that is {@link
   * #NO_LENGTH}, and returns it.
   *
   * @throws IllegalArgumentException if they do not
   */
  public static long length(long known, Plane[] planes, String name) {
    if (known != NO_LENGTH) {
      sameLength(known, EARLIER, planes, name);
      return known;
    }
    for (Plane plane : planes) {
      if (plane.length() != planes[0].length()) {
        sameLength(planes[0].length(), name + "[0]", planes, name);
      }
    }
    return planes.length == 0 ? NO_LENGTH : planes[0].length();
  }

  /** Does the same for one operand. */
  public static long length(long known, Operand operand, String name) {
    if (known != NO_LENGTH) {
      sameLength(known, EARLIER, operand.length(), name);
    }
    return operand.length();
  }

  /** Returns a length, or the greatest in place of {@link #NO_LENGTH}. */
  public static long lengthOrMax(long length) {
    return length == NO_LENGTH ? Plane.MAX_LENGTH : length;
  }

  /**
   * Checks that an answer that depends on the length has one.
   *
   * @throws IllegalStateException if it is {@link #NO_LENGTH}
   */
  public static void requireLength(long length) {
    if (length == NO_LENGTH) {
      throw new IllegalStateException(
          "The answer depends on the number of rows, and no operand gives it: ranges and empty"
              + " lists have no length. AND the mask with Plane.full(length).");
    }
  }

  /**
   * Checks the row at which a page starts.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row <= length}
   */
  public static void row(long row, String name, long length) {
    if (row < 0 || row > length) {
      throw new IndexOutOfBoundsException(
          "Row %s breaks 0 <= %s <= %s".formatted(row, name, length));
    }
  }

  /**
   * Checks that an array has a count for every facet.
   *
   * @throws NullPointerException if it is null
   * @throws IllegalArgumentException if it is too short
   */
  public static void counts(Plane[] facets, String facetsName, long[] counts, String countsName) {
    if (Objects.requireNonNull(counts, countsName).length < facets.length) {
      throw new IllegalArgumentException(
          "%s has %s planes, but %s has room for %s"
              .formatted(facetsName, facets.length, countsName, counts.length));
    }
  }
}
