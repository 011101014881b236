package dev.maskfuse.runtime.internal.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The order of strings by code point, which is that of their UTF-8 bytes. */
public final class CodePoints {
  private CodePoints() {}

  /** Returns some strings in order without repeats, and writes where each of them went. */
  public static List<String> sortDistinct(List<String> strings, int[] ranks) {
    Integer[] order = new Integer[strings.size()];
    Arrays.setAll(order, index -> index);
    Arrays.sort(order, Comparator.comparing(strings::get, CodePoints::compare));
    List<String> sorted = new ArrayList<>();
    for (int index : order) {
      if (sorted.isEmpty() || !sorted.get(sorted.size() - 1).equals(strings.get(index))) {
        sorted.add(strings.get(index));
      }
      ranks[index] = sorted.size() - 1;
    }
    return List.copyOf(sorted);
  }

  /** Compares two strings. A surrogate without its partner counts as a code point of its own. */
  public static int compare(String left, String right) {
    int common = Math.min(left.length(), right.length());
    for (int i = 0; i < common; ) {
      int point = left.codePointAt(i);
      if (point != right.codePointAt(i)) {
        return point - right.codePointAt(i);
      }
      i += Character.charCount(point);
    }
    return left.length() - right.length();
  }

  /** Returns whether a string's first code points are those of a prefix. */
  public static boolean startsWith(String string, String prefix) {
    int end = prefix.length();
    return string.startsWith(prefix)
        && (end == 0 || string.codePointAt(end - 1) == prefix.charAt(end - 1));
  }
}
