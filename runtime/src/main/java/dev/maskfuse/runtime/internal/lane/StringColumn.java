package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A lane of strings, as codes into a dictionary. */
public final class StringColumn implements StringLane {
  public final IntColumn codes;
  public final List<String> dictionary;

  /**
   * Whether the lane is resident. Its dictionary is then its own, in {@link CodePoints} order
   * without repeats, and has every code.
   */
  public final boolean sorted;

  /** Takes codes, and a dictionary that is either borrowed or {@link #sorted}. */
  public StringColumn(IntColumn codes, List<String> dictionary, boolean sorted) {
    this.codes = codes;
    this.dictionary = dictionary;
    this.sorted = sorted;
  }

  /**
   * Returns a resident lane of the strings that a function gives for some rows, or of its nulls.
   */
  public static StringColumn copy(int length, IntFunction<@Nullable String> strings) {
    Map<String, Integer> numbers = new HashMap<>();
    int[] codes = new int[length];
    BitSet known = new BitSet(length);
    for (int row = 0; row < length; row++) {
      String string = strings.apply(row);
      if (string != null) {
        codes[row] = numbers.computeIfAbsent(string, first -> numbers.size());
        known.set(row);
      }
    }
    String[] dictionary = numbers.keySet().toArray(new String[0]);
    Arrays.sort(dictionary, CodePoints::compare);
    int[] ranks = new int[Math.max(1, dictionary.length)];
    for (int rank = 0; rank < dictionary.length; rank++) {
      ranks[Objects.requireNonNull(numbers.get(dictionary[rank]))] = rank;
    }
    Arrays.setAll(codes, row -> ranks[codes[row]]);
    IntLane lane = IntLane.wrap(codes).withValidity(Plane.of(known, length));
    return new StringColumn(((IntColumn) lane).resident(), List.of(dictionary), true);
  }

  /** Returns a lane of the same strings that borrows nothing. */
  public StringColumn resident() {
    if (sorted) {
      return new StringColumn(codes.resident(), dictionary, true);
    }
    List<String> entries = entries();
    Plane known = Plane.of(codes.validRows());
    return copy(
        (int) length(),
        row -> known.contains(row) ? entry(entries, row, codes.values.key(row)) : null);
  }

  /** Returns the dictionary as it is now, in a list that finds an entry in constant time. */
  public List<String> entries() {
    return dictionary instanceof RandomAccess ? dictionary : new ArrayList<>(dictionary);
  }

  private static String entry(List<String> dictionary, long row, long code) {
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
    for (String entry : dictionary) {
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
