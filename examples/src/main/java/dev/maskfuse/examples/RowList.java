package dev.maskfuse.examples;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roaringbitmap.RoaringBitmap;

/**
 * Reads one bitmap's file: ascending row numbers, separated by commas, semicolons or white space,
 * and perhaps quoted; empty fields are skipped. Thousands separators are refused wherever they can
 * be told: within quotes, before a zero, or where they make rows descend.
 */
final class RowList {
  private static final long MAX_BYTES = 1L << 30;
  private static final String SEPARATORS = ",;\t\r\n \u00a0\ufeff";

  private RowList() {}

  static RoaringBitmap read(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new IOException(file + ": larger than the limit of 1 GiB");
    }
    String text = decode(Files.readAllBytes(file));
    RoaringBitmap rows = new RoaringBitmap();
    long previous = -1;
    for (int end = 0; end < text.length(); end++) {
      int start = end;
      boolean quoted = text.charAt(start) == '"';
      while (end < text.length() && (quoted || SEPARATORS.indexOf(text.charAt(end)) < 0)) {
        quoted &= end == start || text.charAt(end) != '"';
        end++;
      }
      if (start < end) {
        long row = parse(text, start, end);
        if (row <= previous) {
          throw malformed(
              file,
              text,
              start,
              end,
              row < 0 ? "is not a row number below 2^32" : "does not ascend from " + previous);
        }
        rows.add((int) row);
        previous = row;
      }
    }
    rows.runOptimize();
    rows.trim();
    return rows;
  }

  private static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    boolean wide = mark == 0xFEFF || mark == 0xFFFE;
    return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
  }

  /** Returns -1 for anything but a row number. */
  private static long parse(String text, int start, int end) {
    if (end - start > 2 && text.charAt(start) == '"' && text.charAt(end - 1) == '"') {
      start++;
      end--;
    }
    if (end - start > 1 && text.charAt(start) == '0') {
      return -1;
    }
    try {
      long row = Long.parseLong(text, start, end, 10);
      return row >= 0 && row < Plane.MAX_LENGTH ? row : -1;
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  private static IOException malformed(Path file, String text, int start, int end, String cause) {
    long line = text.substring(0, start + 1).lines().count();
    String value = text.substring(start, Math.min(end, start + 40));
    return new IOException("%s, line %s: \"%s\" %s".formatted(file, line, value, cause));
  }
}
