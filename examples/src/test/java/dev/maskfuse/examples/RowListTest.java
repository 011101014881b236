package dev.maskfuse.examples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roaringbitmap.RoaringBitmap;

class RowListTest {
  private static final RoaringBitmap ROWS = RoaringBitmap.bitmapOf(1, 5, 70);

  private final List<String> notes = new ArrayList<>();

  private RoaringBitmap read(byte[] bytes) throws IOException {
    return RowList.read("f.txt", bytes, notes::add);
  }

  private RoaringBitmap read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private void assertRefused(byte[] bytes, String cause) {
    String message = assertThrows(IOException.class, () -> read(bytes)).getMessage();
    assertTrue(message.startsWith("f.txt, line ") && message.contains(cause), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,5,70",
        "\ufeff1, 5, 70,\r\n\r\n",
        "\"1\";\" 5\";\"\";\"70\"",
        "1\n5\t70 ",
        "\n,,\n\"\"\n1\r5\r70",
        "001,005,070",
        "1.0,5.00,70.0",
        "1E+00,5.000000000000000000e+00,7.0E+01",
        "\uff11,\u00a05,+70"
      })
  void readsRowsAsPeopleSaveThem(String text) throws IOException {
    assertEquals(ROWS, read(text));
    assertEquals(ROWS, read(text.getBytes(UTF_16)));
    assertEquals(ROWS, read(("\ufeff" + text).getBytes(UTF_16LE)));
    assertEquals(List.of(), notes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"row_id", "\"Red things\",,\r\n,,", "sep=;", "# Of 2021-07-23\n# By me"})
  void skipsHeadingsAndSaysSo(String heading) throws IOException {
    assertEquals(ROWS, read(heading + "\n1,5,70"));
    assertEquals(1, notes.size());
    assertTrue(notes.get(0).matches("Skipped the heading \"[rRs#].*\" of f.txt."), notes.get(0));
  }

  @Test
  void aListWithOneKindOfSeparatorHasNoThousands() throws IOException {
    assertEquals(RoaringBitmap.bitmapOf(7, 250), read("7,250\n"));
    assertEquals(RoaringBitmap.bitmapOf(7, 250), read("7 250"));
    assertEquals(RoaringBitmap.bitmapOf(7, 250, 999, 1000), read("7,250\n999,1000"));
    assertEquals(RoaringBitmap.bitmapOf(0, -1), read("0,4294967295"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,x | \"x\" is not a row",
        "-1 | \"-1\" is not a row",
        "4294967296 | is not a row",
        "1.5 | is not a row",
        "1e999999999 | is not a row",
        "1e-999999999 | is not a row",
        "1.23457E+09 | may have been rounded",
        "1\\n#N/A\\n5 | line 2: \"#N/A\" is not a row",
        "#DIV/0!\\n5 | line 1: \"#DIV/0!\" is not a row",
        "row\\nNaN\\n5 | line 2: \"NaN\" is not a row",
        "#N/A,\\n5 | line 1: \"#N/A\" is not a row",
        "start,end\\n1,5 | \"start,end\" seems to head several columns",
        "About these files | is not followed by any row",
        "1,\"5 | is not a row",
        "5,5 | \"5\" does not ascend from 5. Sort the rows and remove repeats.",
        "1,000 | line 1: \"1,000\" seems to have a thousands separator",
        "5\\n1,000,000 | line 2: \"1\" does not ascend from 5",
        "1,005 | \"1,005\" seems to have",
        "1 000 | \"1 000\" seems to have",
        "1.000 | \"1.000\" seems to have",
        "1'200 | \"1'200\" seems to have",
        "3,\"17,250\" | \"17,250\" seems to have",
        "7,1,234 | remove the thousands separators if \"1,234\" is one row",
        "3;7,250 | \"7,250\" is ambiguous",
        "3, 7,250 | \"7,250\" is ambiguous",
        "3\\n7 250 | line 2: \"7 250\" is ambiguous",
        "7\u00a0250 | is ambiguous"
      })
  void namesWhatIsWrong(String text, String cause) {
    assertRefused(text.replace("\\n", "\n").getBytes(UTF_8), cause);
  }

  @Test
  void namesAWrongEncoding() {
    assertRefused("1,5".getBytes(UTF_16LE), "in UTF-8");
    assertRefused("1,\u00a05".getBytes(ISO_8859_1), "in UTF-8");
  }
}
