package dev.maskfuse.runtime.format;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Segments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Segments written by hand from {@code docs/format.md}, with the right checksums. */
class SegmentBytesTest {
  private static final Map<String, String> LONGS =
      Map.of(
          "#0",
          "0000000000000000",
          "#1",
          "0100000000000000",
          "#2",
          "0200000000000000",
          "#3",
          "0300000000000000",
          "#F",
          "ffffffffffffffff");

  private Path path;

  @BeforeEach
  void chooseAPath(@TempDir Path folder) {
    path = folder.resolve("segment");
  }

  private static byte[] bytes(String hex) {
    for (Map.Entry<String, String> word : LONGS.entrySet()) {
      hex = hex.replace(word.getKey(), word.getValue());
    }
    return HexFormat.of().parseHex(hex.replace(" ", ""));
  }

  private Plane plane(long length, String hex) throws IOException {
    return SegmentFile.open(Files.write(path, Segments.withEntry(1, length, bytes(hex)))).plane("");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          00;                                                              ''
          01 01 01 00;                                                   262144 786432
          13 00 02 01 0500 0700 0900 0200 00;                            5 6 7 8 65545 65548
          20 01 #2 00;                                                   266240 270336
          02 00 00 #1 03 01 00 #2 8400 0000 0300 00;                     66 69
          02 00 00 #1 3e 01 00 #1 4011 0000 3e00 00;                     1 5 6 64
          02 00 04 #1 43 01 01 1500000000000000 #1 #2 0020 0000 4300 00; 0 1 2 3 4 5 64 128
          """)
  void aPlaneIsWhatTheSpecificationSays(String hex, String edges) throws IOException {
    long[] ends =
        Pattern.compile(" ")
            .splitAsStream(edges)
            .filter(edge -> !edge.isEmpty())
            .mapToLong(Long::parseLong)
            .toArray();
    assertEquals(Model.of(1 << 20, ends), Model.read(plane(1 << 20, hex)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          '';                                                            truncated
          00 00;                                                         1 unexpected bytes
          03 00;                                                         3 is not a form of span
          01 00 01 00;                                                   a full span passes the length
          10 00 00;                                                      a span is empty
          11 01 00 00 0a00 00;                                           members past the length
          11 02 00 00 0000 00;                                           members past the length
          20 01 #1 00;                                                   members past the length
          11 00 00 01 0000 00;                                           padding is not zero
          11 00 02 00 0500 0500 00;                                      does not ascend
          11 00 03 00 0500 0000 0600 0000 00;                            does not ascend
          11 00 01 00 ffff 0100 00;                                      does not ascend
          11 00 01 00 0000 ff0f 00;                                      a list fills a tile
          11 00 807d;                                                    a list is too long
          21 00 #1 00 00 0500 00;                                        rows in a full tile
          02 00 01 #1 #1 00 00 00;                                       summaries of a span disagree
          02 00 01 #3 #2 00 00 00;                                       summaries of a span disagree
          02 00 02 #1 #2 00 00 00;                                       summaries of a span disagree
          02 00 00 #1 00 00 00 #0 0000 0000 00;                          tables of a tile disagree
          02 00 04 #1 00 00 00 #0 #F 0000 0010 00;                       tables of a tile disagree
          02 00 04 #1 03 01 00 #2 #2 8400 0000 0300 00;                  tables of a tile disagree
          02 00 00 #1 03 01 00 #2 8400 0100 0300 00;                     tables of a tile disagree
          02 00 00 #1 03 01 00 #3 8400 0000 0300 00;                     tables of a tile disagree
          02 00 00 #1 03 01 00 #2 0020 0000 0300 00;                     not that of the next raw word
          02 00 00 #1 03 01 01 #3 #2 0120 0000 0300 00;                  not that of the next raw word
          02 00 00 #1 02 01 01 #3 #2 0020 0000 0200 00;                  raw although it has a code
          02 00 00 #1 40 01 00 #2 3f00 0000 4000 00;                     a word is empty, full
          02 00 00 #1 00 01 00 #2 3f10 0000 0000 00;                     a word is empty, full
          02 00 00 #1 04 01 00 #2 8400 0000 0400 00;                     do not match its tables
          02 00 00 #1 04 01 00 #2 8400 0000 0300 00;                     do not add up
          02 00 00 #1 03 02 00 #2 8400 8400 0000 0300 00;                do not add up
          02 00 00 #1 03 01 01 #3 #2 8400 0000 0300 00;                  do not add up
          32 00 #0 00 #1 03 01 00 #2 8400 0000 0300 00;                  disagrees with its chunk
          31 00 #2 00 #1 03 01 00 #2 8400 0000 0300 00;                  disagrees with its chunk
          """)
  void aFaultInAPlaneIsNamed(String hex, String cause) {
    assertRefused(MalformedDataException.class, cause, () -> plane((1 << 18) + 10, hex));
  }

  @Test
  void aFlatTileMustHaveItsSummaries() throws IOException {
    String tile = "02 00 06 #1 #1 42 00 00 #3 #F" + "#0".repeat(62);
    assertEquals(Model.of(200, 0, 2, 64, 128), Model.read(plane(200, tile + "#1 #2 0000 4200 00")));
    for (String summaries : List.of("#1 #0", "#0 #2")) {
      Files.delete(path);
      assertRefused(
          MalformedDataException.class,
          "do not match",
          () -> plane(200, tile + summaries + "0000 4200 00"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          4294967297; '';   00;                                       outside [0, 2^32]
          0;          00;   00;                                       do not fill the file
          0;          '';   00 00;                                    do not fill the file
          0;          00;   01 01 00 02 00000000;                     do not fill the file
          0;          00;   01 03 00 01 00000000;                     unknown kind 3
          0;          00;   01 01 01ff 01 00000000;                   not UTF-8
          0;          0000; 02 01 0161 01 00000000 01 0161 01 00000000; two entries are named "a"
          0;          '';   ff01;                                     number of entries is above its limit
          2147483648; 00;   01 06 00 01 51537d52;                     cannot have 2147483648 rows
          """)
  void aFaultInTheDirectoryIsNamed(long length, String entries, String directory, String cause)
      throws IOException {
    Files.write(path, Segments.withDirectory(length, bytes(entries), bytes(directory)));
    assertRefused(MalformedDataException.class, cause, () -> SegmentFile.open(path).verify());
  }
}
