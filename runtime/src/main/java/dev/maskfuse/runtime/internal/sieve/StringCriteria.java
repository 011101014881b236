package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.lane.CodePoints;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Values;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns predicates on strings into criteria on their codes. */
public final class StringCriteria {
  /** A borrowed dictionary this small is tested whole, if the lane has many rows for each entry. */
  private static final int FEW_ENTRIES = 1024;

  private static final int ROWS_PER_ENTRY = 64;

  private StringCriteria() {}

  /** Tests for a string between two, of which the second is null if there is none. */
  public static Criterion between(
      CriterionTree tree,
      StringColumn lane,
      String min,
      boolean withMin,
      @Nullable String max,
      boolean withMax) {
    if (!lane.sorted) {
      return borrowed(
          tree,
          lane,
          entry ->
              CodePoints.compare(entry, min) >= (withMin ? 0 : 1)
                  && (max == null || CodePoints.compare(entry, max) <= (withMax ? 0 : -1)));
    }
    List<String> dictionary = lane.dictionary;
    int end = max == null ? dictionary.size() : rank(dictionary, max, withMax);
    return tree.between(lane.codes.values, rank(dictionary, min, !withMin), end - 1L);
  }

  /** Returns how many entries are below a string, or else at most it. */
  private static int rank(List<String> sorted, String string, boolean inclusive) {
    int found = Collections.binarySearch(sorted, string, CodePoints::compare);
    return found < 0 ? ~found : inclusive ? found + 1 : found;
  }

  /** Tests for a string with a prefix. In a sorted dictionary those follow one another. */
  public static Criterion startsWith(CriterionTree tree, StringColumn lane, String prefix) {
    if (!lane.sorted) {
      return borrowed(tree, lane, entry -> CodePoints.startsWith(entry, prefix));
    }
    List<String> dictionary = lane.dictionary;
    int first = rank(dictionary, prefix, false);
    int end = first;
    for (int step = Integer.highestOneBit(dictionary.size()); step > 0; step >>= 1) {
      if (step <= dictionary.size() - end
          && CodePoints.startsWith(dictionary.get(end + step - 1), prefix)) {
        end += step;
      }
    }
    return tree.between(lane.codes.values, first, end - 1L);
  }

  /** Tests for a string that one of the user's predicates accepts. */
  public static Criterion matches(
      CriterionTree tree, StringColumn lane, Predicate<String> predicate) {
    return tree.entries(lane.codes.values, lane.entries(), predicate, true);
  }

  /** Tests for one of the strings that are listed. */
  static Criterion oneOf(CriterionTree tree, StringColumn lane, InList listed) {
    if (!lane.sorted && !listed.strings.isEmpty()) {
      return borrowed(tree, lane, new HashSet<>(listed.strings)::contains);
    }
    for (int k = 0; k < listed.strings.size(); k++) {
      int code =
          Collections.binarySearch(lane.dictionary, listed.strings.get(k), CodePoints::compare);
      if (code >= 0) {
        listed.add(code);
      }
    }
    return listed.take(tree, lane.codes.values);
  }

  /**
   * A set of codes can use the bounds and the slices of resident ones, and an interval is quicker.
   */
  private static Criterion borrowed(
      CriterionTree tree, StringColumn lane, Predicate<String> predicate) {
    Values codes = lane.codes.values;
    List<String> entries = lane.entries();
    int size = entries.size();
    Criterion asked = tree.entries(codes, entries, predicate, false);
    if (size > Math.min(FEW_ENTRIES, codes.length / ROWS_PER_ENTRY)
        || entries.stream().anyMatch(Objects::isNull)) {
      return asked;
    }
    long[] passing =
        IntStream.range(0, size)
            .filter(code -> predicate.test(entries.get(code)))
            .asLongStream()
            .toArray();
    return tree.checkedCodes()
        .of(tree.between(codes, 0, size - 1L), tree.in(codes, passing, passing.length), asked);
  }
}
