package dev.maskfuse.examples;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds numbers with thousands separators, which would otherwise be read as several rows. */
final class Thousands {
  private static final Pattern GROUPED =
      Pattern.compile(
          "(?<![\\d.])[1-9]\\d{0,2}([,.'\u2019_ \u00a0\u202f])\\d{3}(?:\\1\\d{3}){0,2}(?!\\d)");

  /** The characters of the longest match of {@link #GROUPED}. */
  private static final int LONGEST = 15;

  /** The thousands separators that also separate rows. */
  private static final String MARKS = ", \u00a0";

  private Thousands() {}

  /** Returns a grouped number that overlaps {@code text[start, end)}. */
  static Optional<String> around(String text, int start, int end) {
    return GROUPED
        .matcher(text)
        .region(Math.max(0, start - LONGEST), Math.min(text.length(), start + LONGEST + 1))
        .useTransparentBounds(true)
        .results()
        .filter(number -> number.start() < end && number.end() > start)
        .map(MatchResult::group)
        .findFirst();
  }

  /**
   * Returns the first grouped number of a text that reads either way, such as {@code 3;7,250}: its
   * mark stands between digits only where a thousands separator could, and something else separates
   * the rest. So {@code 7,250} alone is two rows. Nobody types a no-break space between rows.
   */
  static Optional<MatchResult> ambiguity(String text, int from) {
    return MARKS
        .chars()
        .filter(mark -> text.indexOf(mark, from) >= 0)
        .mapToObj(mark -> ambiguity(text, from, (char) mark))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Optional<MatchResult> ambiguity(String text, int from, char mark) {
    // Five groups are no row number, so a long list is told at once.
    Matcher joined = Pattern.compile("\\d++(" + mark + "\\d++){0,4}+").matcher(text);
    MatchResult first = null;
    int numbers = 0;
    for (joined.region(from, text.length()); joined.find(); numbers++) {
      if (joined.start(1) >= 0) {
        if (!GROUPED.matcher(joined.group()).matches()) {
          return Optional.empty();
        }
        first = first == null ? joined.toMatchResult() : first;
      }
    }
    return numbers > 1 || mark == '\u00a0' ? Optional.ofNullable(first) : Optional.empty();
  }
}
