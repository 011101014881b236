package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.tree.Reshaping;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A column of strings, of which some may be null, held as codes into a dictionary. A predicate
 * looks at the dictionary's entries, and never at each row's string. Strings are ordered by code
 * point, as their UTF-8 bytes are. Safe to share between threads. Lanes of strings compare by
 * identity.
 *
 * <pre>{@code
 * StringLane origin = StringLane.of(new String[] {"SFO", null, "SEA", "LAX"});
 * long rows = startsWith(origin, "S").count(); // 2
 * }</pre>
 */
public sealed interface StringLane extends Lane permits StringColumn {
  /**
   * Copies an array, in which a null element is a null row, to a resident lane. It hashes each row
   * and sorts the distinct strings. Its codes are compressed as by {@link IntLane#of(int[])}.
   */
  static StringLane of(@Nullable String[] values) {
    return StringColumn.copy(values);
  }

  /**
   * Copies a borrowed or mapped lane's current strings and nulls likewise. A resident lane is
   * shared, unless {@link #withValidity} has made some of its rows null.
   *
   * @throws IndexOutOfBoundsException naming a row that is not null and has a code outside the
   *     dictionary
   */
  static StringLane of(StringLane lane) {
    return ((StringColumn) Objects.requireNonNull(lane, "lane")).resident();
  }

  /**
   * Borrows codes and their dictionary, in constant time. Row r is {@code
   * dictionary.get(codes.get(r))}, or null if its code is. The entries may be in any order, and may
   * repeat. Both may change between calls, but not during one.
   *
   * <p>A code outside the dictionary is an {@link IndexOutOfBoundsException}, and one whose entry
   * is null a {@link NullPointerException}. Either names the row, and comes from a call that tests
   * that row's string, unless the rest of the mask decides the row. The code of a null row is
   * ignored.
   */
  static StringLane wrap(IntLane codes, List<String> dictionary) {
    return new StringColumn(
        (IntColumn) Objects.requireNonNull(codes, "codes"),
        Objects.requireNonNull(dictionary, "dictionary"),
        false);
  }

  /**
   * Returns a lane of the same memory in which the rows outside {@code valid} are null too, as
   * {@link ValueLane#withValidity} does.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  StringLane withValidity(Plane valid);

  /**
   * Returns a row's string, or null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}, or if the row's code is
   *     outside the dictionary
   */
  @Nullable String get(long row);

  /**
   * Returns an estimate of the heap that this lane keeps alive, after a pass over its dictionary.
   */
  long sizeInBytes();

  @Override
  default StringLane slice(long start, long end) {
    return filter(Reshaping.slicedRows(start, end, length()));
  }

  @Override
  default StringLane filter(Plane kept) {
    return StringColumn.join(List.of(Column.Part.of(this, kept)));
  }

  /**
   * Returns a resident copy of some lanes, end to end and with their nulls.
   *
   * @throws IllegalArgumentException if they have more rows than an array can
   */
  static StringLane concat(List<? extends StringLane> lanes) {
    return StringColumn.join(Column.Part.all(lanes));
  }
}
