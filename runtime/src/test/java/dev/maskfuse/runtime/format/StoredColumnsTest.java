package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.TotalsOracle;
import dev.maskfuse.testing.TotalsSample;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Files of lanes, totals and segments that every release must open. They are never written again.
 */
class StoredColumnsTest {
  private static final Path FOLDER = Path.of("src/test/resources/format-v1");

  /** A zone of each form, and then a short one. */
  private static final int ROWS = 3 * 65_536 + 126;

  private static long key(int row) {
    return switch (row / 65_536) {
      case 0 -> row / 10_000 - 3;
      case 1 -> 1_000 + row % 2;
      case 2 -> row % 2 * 1_000_000_007L;
      default -> row * 0x9E3779B97F4A7C15L;
    };
  }

  private static Plane rows(long length, LongPredicate member) {
    return Form.BUILT.make(Model.ofRows(length, member));
  }

  static Map<String, Lane> lanes() {
    Plane valid = rows(ROWS, row -> row % 50_000 != 7);
    long[] keys = IntStream.range(0, ROWS).mapToLong(StoredColumnsTest::key).toArray();
    IntLane codes = IntLane.wrap(IntStream.range(0, ROWS).map(row -> row / 40_000).toArray());
    return new TreeMap<>(
        Map.of(
            "ints", codes.withValidity(valid),
            "longs", LongLane.wrap(keys),
            "doubles",
                DoubleLane.wrap(
                    IntStream.range(0, ROWS)
                        .mapToDouble(row -> List.of(-0.0, Double.NaN, -2.5).get(row / 70_000))
                        .toArray()),
            "strings",
                StringLane.wrap(
                    codes.withValidity(valid), List.of("b", "", "\ud83d\ude00", "\uff5e", "a")),
            "flags", BoolLane.packed(rows(ROWS, row -> row < 9_000)).withValidity(valid)));
  }

  /** Spans of each form: full, tiny, of values, of runs beside full tiles, coded, and split. */
  static Plane spans() {
    return rows(
        (8 << 18) - 5,
        row ->
            switch ((int) (row >>> 18)) {
              case 0, 1 -> true;
              case 2 -> row % 100_000 == 0;
              case 3 -> row % 3_000 == 0;
              case 4 -> row % 11_000 < 9_000;
              case 5 -> false;
              case 6 ->
                  row % 65_536 < 4_096
                      ? row % 2 == 0
                      : row % 65_536 < 9_000 && (row % 25 == 0 || row % 4_096 < 64);
              default -> row % 65_536 < 7 * 4_096 && row % 3 == 0;
            });
  }

  static Totals totals() {
    Aggregator totals = Aggregator.over(4);
    IntLane ints = IntLane.wrap(new int[] {7, -1, 7, 2}).withValidity(Plane.full(4).without(1));
    DoubleLane doubles = DoubleLane.wrap(new double[] {0.5, Double.NaN, 2, -0.0});
    StringLane strings = StringLane.of(new String[] {"b", null, "b", "\u00e9"});
    totals.count().sum(ints).mean(ints).min(doubles).max(ints).sum(doubles).countDistinct(strings);
    Stream.of(strings, ints, BoolLane.constant(true, 4)).forEach(totals::groupBy);
    return TotalsSample.finish(totals, 4);
  }

  private static void assertLane(Lane expected, Lane actual) {
    if (expected instanceof BoolLane) {
      assertEquals(expected, actual);
    } else {
      assertIterableEquals(Columns.rows(expected), Columns.rows(actual));
    }
  }

  @Test
  void segmentsOpen() throws IOException {
    assertEquals(spans(), SegmentFile.open(FOLDER.resolve("spans.segment")).plane("spans"));
    SegmentFile file = SegmentFile.open(FOLDER.resolve("lanes.segment"));
    assertEquals(lanes().keySet(), file.names());
    lanes().forEach((name, lane) -> assertLane(lane, file.lane(name)));
    assertEquals(
        "zones: 1 flat, 1 in 1 slices, 1 in 1 slices with a dictionary, 1 in runs; 0 null",
        file.explain("longs"));
  }

  @Test
  void framesOfLanesOpen() throws IOException {
    Map<String, Lane> lanes = lanes();
    assertLane(lanes.get("ints"), MaskfuseFormat.readIntLane(FOLDER.resolve("ints.mkf")));
    assertLane(lanes.get("longs"), MaskfuseFormat.readLongLane(FOLDER.resolve("longs.mkf")));
    assertLane(lanes.get("doubles"), MaskfuseFormat.readDoubleLane(FOLDER.resolve("doubles.mkf")));
    assertLane(lanes.get("strings"), MaskfuseFormat.readStringLane(FOLDER.resolve("strings.mkf")));
  }

  @Test
  void totalsOpenAndStillMerge() throws IOException {
    Totals read =
        MaskfuseFormat.readTotals(
            ByteBuffer.wrap(Files.readAllBytes(FOLDER.resolve("totals.mkf"))));
    assertEquals(
        Arrays.asList("b", 7L, true, 2L, 14L, 7.0, 0.5, 7L, 2.5, 1L),
        TotalsOracle.read(read).get(0));
    assertEquals(totals().merge(totals()), read.merge(totals()));
  }

  @ParameterizedTest
  @EnumSource(Route.class)
  @Tag("kryo")
  void soDoTheirStreams(Route route) throws Exception {
    assertEquals(
        totals(), route.read(Files.readAllBytes(FOLDER.resolve("totals-" + route.fileName()))));
  }
}
