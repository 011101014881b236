package dev.maskfuse.examples;

import dev.maskfuse.runtime.Plane;
import java.math.BigDecimal;

/**
 * Reads a row's number as tools write it: {@code 70}, {@code 0070}, {@code 70.0} or {@code
 * 7.0E+01}.
 */
final class RowNumber {
  private static final BigDecimal LIMIT = BigDecimal.valueOf(Plane.MAX_LENGTH);

  /** So many digits are always below the limit. */
  private static final int PLAIN_DIGITS = 9;

  /** Bounds the time that {@link BigDecimal} takes, which is quadratic. */
  private static final int MAX_CHARACTERS = 40;

  private RowNumber() {}

  /** Returns whether a field, which is not empty, is a few ASCII digits with no zero in front. */
  static boolean isPlain(String field) {
    for (int i = 0; i < field.length(); i++) {
      if (field.charAt(i) < '0' || field.charAt(i) > '9') {
        return false;
      }
    }
    return field.length() <= PLAIN_DIGITS && (field.charAt(0) != '0' || field.length() == 1);
  }

  /**
   * Returns the row in a field that is not empty.
   *
   * @throws IllegalArgumentException with the rest of a sentence that starts with the field
   */
  static long parse(String field) {
    if (isPlain(field)) {
      return Long.parseLong(field);
    }
    try {
      BigDecimal number = field.length() > MAX_CHARACTERS ? LIMIT : new BigDecimal(field);
      if (number.signum() < 0 || number.compareTo(LIMIT) >= 0) {
        throw notARow(field);
      }
      // A spreadsheet may save 1234567890 as 1.23457E+09.
      if (number.scale() < 0) {
        throw new IllegalArgumentException("may have been rounded. Write all its digits");
      }
      return number.longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw notARow(field);
    }
  }

  private static IllegalArgumentException notARow(String field) {
    boolean undecoded = field.contains("\0") || field.contains("\ufffd");
    return new IllegalArgumentException(
        "is not a row number, which is a whole number from 0 to 2^32 - 1"
            + (undecoded ? ". Save the file as plain text in UTF-8" : ""));
  }
}
