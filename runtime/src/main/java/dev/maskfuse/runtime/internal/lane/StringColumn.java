package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.ZoneWriter;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A lane of strings, as codes into a dictionary. */
public final class StringColumn implements StringLane {
  public final IntColumn codes;
  public final List<String> dictionary;

  /**
   * Whether the lane is resident or mapped. Its dictionary is then its own, in {@link CodePoints}
   * order without repeats, and has every code.
   */
  public final boolean sorted;

  /** Takes codes, and a dictionary that is either borrowed or {@link #sorted}. */
  public StringColumn(IntColumn codes, List<String> dictionary, boolean sorted) {
    this.codes = codes;
    this.dictionary = dictionary;
    this.sorted = sorted;
  }

  /** Returns a resident lane of some strings and nulls. */
  public static StringColumn copy(@Nullable String[] strings) {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    int[] codes = new int[strings.length];
    long[] known = new long[Words.needed(strings.length)];
    for (int row = 0; row < strings.length; row++) {
      String string = strings[row];
      if (string != null) {
        codes[row] = numbers.computeIfAbsent(string, first -> numbers.size());
        known[row >>> 6] |= 1L << row;
      }
    }
    int[] ranks = new int[Math.max(1, numbers.size())];
    List<String> dictionary = CodePoints.sortDistinct(List.copyOf(numbers.keySet()), ranks);
    Arrays.setAll(codes, row -> ranks[codes[row]]);
    IntLane lane = IntLane.of(IntLane.wrap(codes).withValidity(Plane.of(known, strings.length)));
    return new StringColumn((IntColumn) lane, dictionary, true);
  }

  /**
   * Returns a lane of the same strings that borrows nothing, and has only the entries that they
   * use.
   */
  public StringColumn resident() {
    return isCompact() && !codes.values.mapped ? this : join(Column.Part.all(List.of(this)));
  }

  /** Returns whether a resident copy would have the same dictionary and zones. */
  public boolean isCompact() {
    return sorted && codes.isCompact();
  }

  /** Returns a resident copy of some parts, end to end, with only the entries that they use. */
  public static StringColumn join(List<Column.Part> parts) {
    Operand valid = Column.joinValidity(parts);
    Recoding recoding = new Recoding(parts);
    return new StringColumn(
        new IntColumn(ZoneWriter.collect(valid, recoding), valid), recoding.dictionary, true);
  }

  /** Returns the dictionary as it is now, in a list that finds an entry in constant time. */
  public List<String> entries() {
    return dictionary instanceof RandomAccess ? dictionary : new ArrayList<>(dictionary);
  }

  /** Returns the entry of a row's code, or throws why it is {@link #missing}. */
  public static String entry(List<String> dictionary, long row, long code) {
    String entry = code < 0 || code >= dictionary.size() ? null : dictionary.get((int) code);
    if (entry == null) {
      throw missing(dictionary, row, code);
    }
    return entry;
  }

  /** Returns the error for a row whose code lies outside the dictionary, or has a null there. */
  public static RuntimeException missing(List<String> dictionary, long row, long code) {
    return code < 0 || code >= dictionary.size()
        ? new IndexOutOfBoundsException(
            "Row %s has the code %s, outside its dictionary's [0, %s)"
                .formatted(row, code, dictionary.size()))
        : new NullPointerException(
            "Row %s has the code %s, whose entry in the dictionary is null. Mark null rows with withValidity."
                .formatted(row, code));
  }

  @Override
  public long length() {
    return codes.length();
  }

  @Override
  public boolean isNull(long row) {
    return codes.isNull(row);
  }

  @Override
  public @Nullable String get(long row) {
    return isNull(row) ? null : entry(dictionary, row, codes.values.key(row));
  }

  @Override
  public StringLane withValidity(Plane valid) {
    return new StringColumn(codes.withValidity(valid), dictionary, sorted);
  }

  @Override
  public long sizeInBytes() {
    long bytes = 64 + codes.sizeInBytes();
    for (String entry : dictionary instanceof StoredStrings ? List.<String>of() : dictionary) {
      bytes += 4 + (entry == null ? 0 : sizeInBytes(entry));
    }
    return bytes;
  }

  private static long sizeInBytes(String string) {
    long bytesPerChar = string.chars().allMatch(c -> c < 256) ? 1 : 2;
    return 40 + ((bytesPerChar * string.length() + 7) & -8);
  }

  @Override
  public String toString() {
    return "StringLane[%s rows]".formatted(length());
  }
}
