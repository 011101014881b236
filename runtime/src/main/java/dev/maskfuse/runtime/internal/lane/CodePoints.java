package dev.maskfuse.runtime.internal.lane;

/** The order of strings by code point, which is that of their UTF-8 bytes. */
public final class CodePoints {
  private CodePoints() {}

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
        && (end == 0
            || string.codePointAt(end - 1) == prefix.charAt(end - 1)
            || !Character.isHighSurrogate(prefix.charAt(end - 1)));
  }
}
