package dev.maskfuse.examples;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.roaringbitmap.RoaringBitmap;

/**
 * Reads one bitmap's file: ascending row numbers, separated by commas, semicolons or white space,
 * and perhaps quoted; empty fields are skipped. Headings and comments may come first. {@link
 * Thousands} separators are refused.
 */
final class RowList {
  private static final String SEPARATORS = ",;\t\r\n \u00a0\ufeff";

  /** A comment, or a line with no digit and nothing after its first cell, as a table would have. */
  private static final Pattern HEADING =
      Pattern.compile("(?:#[# ][^\r\n]*+|[^\\p{Nd},;\t\r\n]*+[,;\t\" ]*+)(?:\r\n?|\n|\\z)");

  /** What tools write for a missing number. It has no digit, but is no heading. */
  private static final Pattern MISSING =
      Pattern.compile("(?i)[\" ]*+(?:nan|[-+]?inf(?:inity)?|#?n/?a|null|none)[,;\"\\s]*+");

  /** A line of several cells with no digit. */
  private static final Pattern COLUMNS =
      Pattern.compile("[^\\p{Nd},;\t\r\n]*+[,;\t][^\\p{Nd}\r\n]*+(?=[\r\n])");

  /** The most characters that a message quotes. */
  private static final int MAX_QUOTED = 40;

  private final String place;
  private final String text;

  private RowList(String place, String text) {
    this.place = place;
    this.text = text;
  }

  /** Reads the bytes of the file that messages call {@code place}, and notes its headings. */
  static RoaringBitmap read(String place, byte[] bytes, Consumer<String> notes) throws IOException {
    return new RowList(place, decode(place, bytes)).rows(notes);
  }

  private static String decode(String place, byte[] bytes) throws IOException {
    // For any text, XML or not, this reader follows a byte order mark and otherwise takes UTF-8.
    try (Reader reader = XmlStreamReader.builder().setByteArray(bytes).get()) {
      return IOUtils.toString(reader);
    } catch (IOException e) {
      throw new IOException(place + ": not text in a known encoding: " + e.getMessage(), e);
    }
  }

  private RoaringBitmap rows(Consumer<String> notes) throws IOException {
    int body = 0;
    Matcher line = HEADING.matcher(text);
    while (body < text.length()
        && line.region(body, text.length()).lookingAt()
        && !MISSING.matcher(line.group()).matches()) {
      body = line.end();
    }
    Matcher columns = COLUMNS.matcher(text).region(body, text.length());
    if (columns.lookingAt() && !MISSING.matcher(columns.group()).matches()) {
      throw malformed(
          body, columns.group(), "seems to head several columns. Keep only that of the rows");
    }
    RoaringBitmap rows = rowsFrom(body);
    int heading = 0;
    while (heading < body && isBlank(text.charAt(heading))) {
      heading++;
    }
    if (heading < body) {
      if (rows.isEmpty()) {
        throw malformed(
            heading,
            text.substring(heading, body).strip(),
            "is not followed by any row. Empty the file if its bitmap is empty, or else move it"
                + " out of the index");
      }
      notes.accept(
          "Skipped the heading %s of %s."
              .formatted(quote(text.substring(heading, body).strip()), place));
    }
    return rows;
  }

  private static boolean isBlank(char c) {
    return c == '"' || SEPARATORS.indexOf(c) >= 0;
  }

  private RoaringBitmap rowsFrom(int body) throws IOException {
    RoaringBitmap rows = new RoaringBitmap();
    long previous = -1;
    for (int start = body, end; start < text.length(); start = end + 1) {
      end = fieldEnd(start);
      String field = unquote(text.substring(start, end));
      if (field.isEmpty()) {
        continue;
      }
      long row = parse(field, start, end);
      if (row <= previous) {
        throw malformed(
            start,
            field,
            "does not ascend from %s. Sort the rows and remove repeats%s"
                .formatted(
                    previous,
                    Thousands.around(text, start, end)
                        .map(", or remove the thousands separators if \"%s\" is one row"::formatted)
                        .orElse("")));
      }
      rows.add((int) row);
      previous = row;
    }
    Optional<MatchResult> ambiguous = Thousands.ambiguity(text, body);
    if (ambiguous.isPresent()) {
      throw malformed(
          ambiguous.get().start(),
          ambiguous.get().group(),
          "is ambiguous. Remove the thousands separators if it is one row, or else separate the"
              + " rows with semicolons");
    }
    rows.runOptimize();
    rows.trim();
    return rows;
  }

  private int fieldEnd(int start) {
    int end = text.charAt(start) == '"' ? Math.max(start, text.indexOf('"', start + 1)) : start;
    while (end < text.length() && SEPARATORS.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  private static String unquote(String field) {
    return field.length() > 1 && field.startsWith("\"") && field.endsWith("\"")
        ? field.substring(1, field.length() - 1).strip()
        : field;
  }

  private long parse(String field, int start, int end) throws IOException {
    if (!RowNumber.isPlain(field)) {
      // Both "1.000" and the "000" of "1,000" are numbers too.
      Optional<String> grouped = Thousands.around(text, start, end);
      if (grouped.isPresent() && (field.equals(grouped.get()) || field.matches("0\\d\\d"))) {
        throw malformed(
            start, grouped.get(), "seems to have a thousands separator. Write rows without them");
      }
    }
    try {
      return RowNumber.parse(field);
    } catch (IllegalArgumentException e) {
      throw malformed(start, field, String.valueOf(e.getMessage()));
    }
  }

  private IOException malformed(int start, String value, String cause) {
    long line = text.substring(0, start + 1).lines().count();
    return new IOException("%s, line %s: %s %s.".formatted(place, line, quote(value), cause));
  }

  private static String quote(String value) {
    String shown = value.length() > MAX_QUOTED ? value.substring(0, MAX_QUOTED) + "..." : value;
    return '"' + shown.replaceAll("\\p{Cc}+", " ") + '"';
  }
}
