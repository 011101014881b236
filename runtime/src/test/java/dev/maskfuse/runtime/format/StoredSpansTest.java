package dev.maskfuse.runtime.format;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.MappedCodes;
import dev.maskfuse.runtime.internal.tree.MappedList;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.TreePlane;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Segments;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The record that a span is written as, and where it lies once it is fetched. */
class StoredSpansTest {
  private static final int SPAN = 1 << 18;

  private Path path;

  @BeforeEach
  void chooseAPath(@TempDir Path folder) {
    path = folder.resolve("segment");
  }

  /** Each run has a word of its own. */
  private static Plane runs(int runs, int rows) {
    Plane.Builder builder = Plane.builder(SPAN);
    LongStream.range(0, runs).forEach(run -> builder.addRun(64 * run, 64 * run + rows));
    return builder.build();
  }

  private static byte[] records(Plane plane) {
    ByteSink out = new ByteSink();
    SpanWriting.write(plane, out);
    return out.toArray();
  }

  private SegmentFile file(int kind, long length, byte[] entry) throws IOException {
    return SegmentFile.open(Files.write(path, Segments.withEntry(kind, length, entry)));
  }

  @Test
  void fullSpansThatTouchShareARecord() {
    Plane plane = Plane.builder(9 * SPAN).addRun(SPAN, 4 * SPAN).addRun(6 * SPAN, 7 * SPAN).build();
    assertEquals("010102" + "010200" + "00", HexFormat.of().formatHex(records(plane)));
  }

  @ParameterizedTest
  @CsvSource({"32, 1, true", "33, 1, false", "16, 20, true", "17, 20, false"})
  void aCodedSpanIsWrittenAsListsIfThoseAreTiny(int runs, int rows, boolean listed) {
    // RoaringBitmap would need four containers for these, so they are coded in memory.
    Plane.Builder builder = Plane.builder(SPAN);
    for (long run = 0; run < runs; run++) {
      long start = run * 4 / runs * (SPAN / 4) + 64 * run;
      builder.addRun(start, start + rows);
    }
    Plane plane = builder.build();
    assertInstanceOf(CodedSpan.class, ((TreePlane) plane).span(0));
    assertEquals(listed ? SpanWriting.LISTED + 0b1111 : SpanWriting.CODED, records(plane)[0]);
  }

  @ParameterizedTest
  @CsvSource({"128, 1, false", "129, 1, true", "16, 20, false", "17, 20, true"})
  void onlyASpanOfFewMembersOrTinyListsIsCopiedToTheHeap(int runs, int rows, boolean inPlace) {
    Plane plane = runs(runs, rows);
    Plane mapped = Segments.mapped(plane);
    Node span = ((TreePlane) mapped).span(0);
    assertEquals(inPlace, span instanceof MappedCodes || span instanceof MappedList);
    assertEquals(plane, mapped);
  }

  @Test
  void aListMayHaveEightThousandValues() throws IOException {
    ByteSink out = new ByteSink();
    out.u8(SpanWriting.LISTED + 1);
    out.varint(0);
    out.varint(2 * 7_999);
    IntStream.range(0, 8_000).forEach(i -> out.u16(8 * i));
    out.u8(SpanWriting.END);
    assertArrayEquals(
        LongStream.range(0, 8_000).map(i -> 8 * i).toArray(),
        Model.read(file(1, SPAN, out.toArray()).plane("")).rows());
  }

  @ParameterizedTest
  @CsvSource({
    "1, 9, '', truncated",
    "1, 9, 0000, 1 unexpected bytes",
    "6, 2147483647, 00, truncated",
    "6, 2147483648, 00, cannot have 2147483648 rows"
  })
  void anEntryHoldsOneValueOfALengthThatItsKindAllows(
      int kind, long length, String hex, String cause) throws IOException {
    assertRefused(
        MalformedDataException.class,
        cause,
        file(kind, length, HexFormat.of().parseHex(hex))::verify);
  }

  @Test
  void theChecksumOfAFewBytesTakesLittleMemory() throws IOException {
    try (FileChannel channel = FileChannel.open(Files.write(path, new byte[50_000]))) {
      Mapping mapping = new Mapping(channel, Mapping.STEP);
      int expected = Segments.checksum(new byte[8]);
      Allocations.assertBelow(
          1_000, () -> assertEquals(expected, mapping.checksum(40_000, 40_008)));
    }
  }
}
