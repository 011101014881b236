package dev.maskfuse.runtime;

/**
 * Gives the rows of a mask in ascending order, and works them out only as they are asked for. It
 * belongs to one thread at a time, and need not be closed. Memory that an operand borrows must not
 * change, or be freed, while the cursor is in use.
 *
 * <p>It reads a little ahead: 4,096 rows after a jump, and up to 262,144 as it is read in order. So
 * a row for which a predicate has no answer may throw early. The cursor stays usable, and {@link
 * #advance} can pass that row; but a {@link #nextInto} that throws has passed the rows that it
 * wrote.
 */
public interface RowCursor {
  /** Returns the next row, or -1 if there is none. */
  long next();

  /**
   * Returns the first row at or after {@code row} that it has not yet passed, or -1 if there is
   * none. The rows between are not read. Any number is allowed.
   */
  long advance(long row);

  /**
   * Fills an array with the next rows, and returns how many there are. The rest of the array is
   * left alone.
   */
  int nextInto(long[] out);
}
