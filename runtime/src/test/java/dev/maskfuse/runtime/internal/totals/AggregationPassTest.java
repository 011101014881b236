package dev.maskfuse.runtime.internal.totals;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.kernel.Arithmetic;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AggregationPassTest {
  private static final int TILE = 4_096;

  private static IntLane ints(int length, IntUnaryOperator value) {
    return IntLane.wrap(IntStream.range(0, length).map(value).toArray());
  }

  private static LongLane constant(int length, long value) {
    return LongLane.wrap(LongStream.generate(() -> value).limit(length).toArray());
  }

  @Test
  void aggregatesAgreeWithStreamsWhateverTheirNeighbours() {
    Seeds.forEach(
        30,
        random -> {
          int length = 300;
          Aggregation.Request[] requests = new Aggregation.Request[6];
          List<List<Object>> expected =
              List.of(new ArrayList<>(List.of(0L)), new ArrayList<>(List.of(1L)));
          for (int i = 0; i < requests.length; i++) {
            long[] values = random.longs(length, -50, 50).toArray();
            Statistic statistic =
                random.nextBoolean()
                    ? Statistic.SUM
                    : Seeds.pick(random, List.of(Statistic.values()));
            requests[i] = Passes.of(statistic, LongLane.wrap(values));
            expected.get(0).add(total(statistic, Arrays.stream(values, 0, 100)));
            expected.get(1).add(total(statistic, Arrays.stream(values, 100, length)));
          }
          assertEquals(
              expected,
              Passes.rows(Passes.totals(ints(length, row -> row < 100 ? 0 : 1), requests)));
        });
  }

  private static Object total(Statistic statistic, LongStream values) {
    return switch (statistic) {
      case COUNT -> Long.valueOf(values.count());
      case SUM -> Long.valueOf(values.sum());
      case MIN -> Long.valueOf(values.min().orElseThrow());
      case MAX -> Long.valueOf(values.max().orElseThrow());
      case MEAN -> Double.valueOf(values.average().orElseThrow());
      case COUNT_DISTINCT -> Long.valueOf(values.distinct().count());
    };
  }

  @Test
  void extremesAndSumsOfDoublesAreNeverAddedAsIntegers() {
    IntLane rows = ints(3, row -> row + 1);
    DoubleLane halves = DoubleLane.wrap(new double[] {0.5, 1.5, 4});
    assertEquals(
        List.of(List.<Object>of(0L, 6L, 1L, 3L, 2.0, 6.0, 3L)),
        Passes.rows(
            Passes.totals(
                ints(3, row -> 0),
                Passes.of(Statistic.SUM, rows),
                Passes.of(Statistic.MIN, rows),
                Passes.of(Statistic.MAX, rows),
                Passes.of(Statistic.MEAN, halves),
                Passes.of(Statistic.SUM, halves),
                Passes.of(Statistic.COUNT_DISTINCT, halves))));
  }

  @ParameterizedTest
  @CsvSource({"48, 40000", "49, 20000", "50, 10000", "55, 4096", "62, 4"})
  void aSumThatOverflowsIsCaughtInAnyPlaceAmongOthers(int bits, int length) {
    for (int place = 0; place < 3; place++) {
      Aggregation.Request[] requests = new Aggregation.Request[3];
      Arrays.setAll(requests, i -> Passes.of(Statistic.SUM, constant(length, 1)));
      requests[place] = Passes.of(Statistic.SUM, constant(length, 1L << bits));
      assertRefused(
          ArithmeticException.class,
          "Aggregate " + place + ", a sum, does not fit a long in the group [0]",
          () -> Passes.totals(ints(length, row -> 0), requests));
    }
  }

  @Test
  void nullsAreOneGroupWhateverLiesUnderThemAndInEverySpan() {
    int length = 66 * TILE;
    Plane valid = Form.BUILT.make(Model.of(length, 3, 10, 65 * TILE, 65 * TILE + 5));
    IntLane key = ints(length, row -> row == 3 ? 7 : row % 2).withValidity(valid);
    assertEquals(
        List.of(
            List.<Object>of(0L, 6L),
            List.<Object>of(1L, 5L),
            List.<Object>of(7L, 1L),
            Arrays.<Object>asList(null, length - 12L)),
        Passes.rows(Passes.totals(key, Passes.of(Statistic.COUNT, ints(length, row -> 0)))));
  }

  @Test
  void aNullStandsInTheIndexAsAKeyThatOccurs() {
    Lane key =
        IntLane.wrap(new int[] {-5, 1_000_000, 9})
            .withValidity(Plane.builder(3).addRun(1, 2).build());
    Subset selected = new Subset().totalled();
    Readings readings = new Readings();
    Grouper grouper = new Grouper(List.of(key), selected, readings);
    Passes.forEachBatch(
        3,
        (words, memory) -> {
          selected.takeBatch(words, 3, memory);
          assertTrue(memory.space.stretch.over(-1L).next());
          Picks picks = memory.space.picks.start();
          assertTrue(picks.next(words));
          selected.takeChunk(picks);
          readings.read(picks, memory.space);
          grouper.group(picks, memory.space.overflows);
        });
    assertArrayEquals(new long[] {1_000_000, 1_000_000}, grouper.index.column(0));
  }

  @Test
  void aLaneWithoutNullsNeedsNoSubsetOfItsOwn() {
    Subset selected = new Subset();
    assertSame(selected, selected.known(ints(3, row -> row)));
    assertNotSame(selected, selected.in("none", Operand.uniform(false)));
  }

  @Test
  void anOverflowInANullRowIsForgottenWithItsChunk() {
    LongLane lane =
        Arithmetic.PLUS.of(
            LongLane.wrap(new long[] {1, Long.MAX_VALUE}).withValidity(Plane.full(2).without(1)),
            1L);
    Aggregation pass =
        new Aggregation(2, List.of(ints(2, row -> 0)), List.of(Passes.of(Statistic.SUM, lane)));
    Passes.forEachBatch(
        2,
        (words, memory) -> {
          pass.add(words, memory);
          assertFalse(memory.space.overflows.any());
        });
    assertEquals(2L, pass.finish().value(0, 0));
  }

  @Test
  void aBorrowedDictionaryIsAskedOnlyForCodesThatAreNew() {
    List<String> entries = List.of("c", "a", "b", "a", "d");
    List<Integer> asked = new ArrayList<>();
    class Recording extends AbstractList<String> implements RandomAccess {
      @Override
      public String get(int code) {
        asked.add(code);
        return entries.get(code);
      }

      @Override
      public int size() {
        return entries.size();
      }
    }
    int length = 17 * TILE;
    StringLane key =
        StringLane.wrap(ints(length, row -> row == length - 1 ? 4 : row % 4), new Recording());
    Aggregation pass =
        new Aggregation(length, List.of(key), List.of(Passes.of(Statistic.COUNT, key)));
    Passes.forEachBatch(
        length,
        (words, memory) -> {
          asked.clear();
          pass.add(words, memory);
        });
    assertEquals(List.of(4), asked);
    assertEquals(
        List.of(
            List.<Object>of("a", length / 2 - 1L),
            List.<Object>of("b", length / 4L),
            List.<Object>of("c", length / 4L),
            List.<Object>of("d", 1L)),
        Passes.rows(pass.finish()));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2})
  void aCodeOutsideTheDictionaryIsNamedWithItsRow(int code) {
    StringLane key = StringLane.wrap(IntLane.wrap(new int[] {0, code}), List.of("b", "a"));
    assertRefused(IndexOutOfBoundsException.class, "Row 1", () -> Passes.totals(key));
  }

  @Test
  void threeSumsThatAllOverflowAreCaught() {
    Aggregation.Request[] requests = new Aggregation.Request[3];
    Arrays.setAll(requests, i -> Passes.of(Statistic.SUM, constant(64, 1L << 62)));
    assertRefused(
        ArithmeticException.class,
        "Aggregate 0",
        () -> Passes.totals(ints(64, row -> 0), requests));
  }

  @Test
  void aShortChunkAddsNoRowOfTheOneBefore() {
    long length = TILE + 64;
    assertEquals(
        List.of(List.<Object>of(0L, length, 2 * length, 3 * length)),
        Passes.rows(
            Passes.totals(
                ints(TILE + 64, row -> 0),
                new Aggregation.Request(Statistic.COUNT, null, null),
                Passes.of(Statistic.SUM, ints(TILE + 64, row -> 2)),
                Passes.of(Statistic.SUM, ints(TILE + 64, row -> 3)))));
  }

  @Test
  void aNaNIsBothExtremesButAnIntegerWithItsBitsIsNot() {
    IntLane key = ints(3, row -> 0);
    DoubleLane doubles = DoubleLane.wrap(new double[] {1, Double.NaN, 2});
    long bits = Double.doubleToLongBits(Double.NaN);
    LongLane longs = LongLane.wrap(new long[] {1, bits, 2});
    assertEquals(
        List.of(List.<Object>of(0L, Double.NaN, Double.NaN)),
        Passes.rows(
            Passes.totals(
                key, Passes.of(Statistic.MIN, doubles), Passes.of(Statistic.MAX, doubles))));
    assertEquals(
        List.of(List.<Object>of(0L, 1L, bits)),
        Passes.rows(
            Passes.totals(key, Passes.of(Statistic.MIN, longs), Passes.of(Statistic.MAX, longs))));
  }

  @Test
  void aCountAndTwoExtremesAreNotThreeSums() {
    IntLane rows = ints(3, row -> row + 1);
    assertEquals(
        List.of(List.<Object>of(0L, 1L, 3L)),
        Passes.rows(
            Passes.totals(
                ints(3, row -> 0),
                Passes.of(Statistic.MIN, rows),
                Passes.of(Statistic.MAX, rows))));
  }
}
