package dev.maskfuse.examples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.maskfuse.runtime.Plane;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.roaringbitmap.RoaringBitmap;

/** A reader of the examples' files, as a fuzzer drives it. */
enum TextReader {
  ROW_LIST,
  INDEX_ZIP,
  JSON_FILTER;

  /** The two segments of a filter, which between them have every combination in four rows. */
  private static final Map<String, Long> SEGMENTS = Map.of("a", 0b0011L, "b", 0b0110L);

  private static final Pattern DIGITS = Pattern.compile("[0-9]+");

  /**
   * Returns whether an input holds a value. Fails unless that is right, or the refusal is clear.
   */
  boolean check(byte[] input) throws IOException {
    return switch (this) {
      case ROW_LIST -> checkRows(input);
      case INDEX_ZIP -> checkZip(input);
      case JSON_FILTER -> checkFilter(input);
    };
  }

  /** Returns valid inputs. */
  List<byte[]> samples() throws IOException {
    return switch (this) {
      case ROW_LIST ->
          encoded(
              "0,3,17,250,1200,70000,4294967295\n",
              "1 2 300\r\n4000;5000",
              "# Of 2021\nrow,,\n\"3\"\n\"\"\n017\n250.0\n1.200E+03\n");
      case INDEX_ZIP ->
          List.of(
              Zips.of(ZipEntry.STORED, "./a/1.txt", "1,5,70", "red.csv", "3", "README", "x"),
              Zips.of(ZipEntry.DEFLATED, "x10.txt", "1,5,70", "x9.txt", "", ".git/", ""));
      case JSON_FILTER ->
          encoded(
              "{\"and\": [{\"or\": [\"a\", \"b\"]}, {\"not\": \"\\u0061\"}]}",
              "// why\n{or: [{'and': []}, 'b',]} # more");
    };
  }

  private static List<byte[]> encoded(String... texts) {
    return Stream.of(texts).flatMap(t -> Stream.of(t.getBytes(UTF_8), t.getBytes(UTF_16))).toList();
  }

  private static boolean checkRows(byte[] input) {
    RoaringBitmap rows;
    try {
      rows = RowList.read("f", input, note -> {});
    } catch (IOException refusal) {
      return refused(refusal, "f(, line [1-9]\\d*)?: .+");
    }
    String text = new String(input, ISO_8859_1);
    if (text.matches("[0-9,; \t\r\n]*")) {
      assertArrayEquals(
          DIGITS.matcher(text).results().mapToLong(row -> Long.parseLong(row.group())).toArray(),
          rows.stream().mapToLong(Integer::toUnsignedLong).toArray());
    }
    return true;
  }

  private static boolean checkZip(byte[] input) throws IOException {
    Path zip = Files.write(Files.createTempFile("index", ".zip"), input);
    try {
      BitmapIndex index = BitmapIndex.read(zip, note -> {});
      assertEquals(index.bitmaps(), index.planes().stream().map(Plane::toRoaring).toList());
      return true;
    } catch (IOException refusal) {
      return refused(refusal, Pattern.quote(zip.toString()) + "[:,] .+");
    } finally {
      Files.delete(zip);
    }
  }

  private static boolean checkFilter(byte[] input) throws IOException {
    Map<String, Plane> planes = Map.of("a", segment("a"), "b", segment("b"));
    JsonNode tree;
    Plane selected;
    try {
      tree = JsonFilter.parse(new ByteArrayInputStream(input));
      selected = new JsonFilter(planes, 4).toMask(tree).keep();
    } catch (IllegalArgumentException refusal) {
      return refused(refusal, "(line \\d+, column \\d+|\\$\\S*|Not text in a known encoding): .+");
    }
    assertEquals(Plane.of(new long[] {evaluate(tree)}, 4), selected);
    return true;
  }

  private static Plane segment(String name) {
    return Plane.of(new long[] {SEGMENTS.get(name)}, 4);
  }

  private static long evaluate(JsonNode node) {
    if (node.isTextual()) {
      return SEGMENTS.get(node.textValue());
    }
    if (node.has("not")) {
      return ~evaluate(node.get("not"));
    }
    return node.has("and")
        ? node.get("and").valueStream().mapToLong(TextReader::evaluate).reduce(-1, (x, y) -> x & y)
        : node.get("or").valueStream().mapToLong(TextReader::evaluate).reduce(0, (x, y) -> x | y);
  }

  /** A refusal starts with the place, unless the whole file is at fault. */
  private static boolean refused(Exception refusal, String form) {
    String message = String.valueOf(refusal.getMessage());
    assertTrue(message.matches("(?s)" + form), message);
    return false;
  }
}
