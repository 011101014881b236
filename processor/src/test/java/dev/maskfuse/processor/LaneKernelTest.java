package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Overstated;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Edge cases of predicates and aggregates, compiled and direct. */
class LaneKernelTest {
  private static final Compiled COMPILED =
      Compiled.of(
          """
          @MaskProgram static Plane notBelow(IntLane x) { return not(lt(x, 2)).keep(); }
          @MaskProgram static Plane either(IntLane x) { return ne(x, 0).or(lt(x, 5)).keep(); }
          @MaskProgram static long other(IntLane x) { return ne(x, 99999).count(); }
          @MaskProgram static long below(IntLane x, long limit) { return lt(x, limit).count(); }
          @MaskProgram static Plane notLight(DoubleLane x) { return not(lt(x, 65.5)).keep(); }
          @MaskProgram static long sum(LongLane x) { return allOf().sum(x); }
          @MaskProgram static OptionalLong min(LongLane x) { return allOf().min(x); }
          @MaskProgram static OptionalLong max(LongLane x) { return allOf().max(x); }
          @MaskProgram static void group(Plane rows, IntLane keys, long[] counts) {
            where(rows).countBy(keys, counts);
          }
          @MaskProgram static long survivors(Plane first, Plane second, IntLane x) {
            return where(first).and(where(second).or(gt(x, 0))).count();
          }
          @MaskProgram static long mixed(Plane p, IntLane x, LongLane y, DoubleLane z) {
            return where(p).and(gt(x, 5).or(in(y, 1, 2, 3))).and(between(z, 0, 0.9)).sum(x);
          }
          @MaskProgram static long belowDouble(DoubleLane x, double limit) { return lt(x, limit).count(); }
          @MaskProgram static long aboveDouble(DoubleLane x, double limit) { return gt(x, limit).count(); }
          @MaskProgram static double sumDoubles(DoubleLane x) { return allOf().sum(x); }
          @MaskProgram static long widened(DoubleLane x, float f, long n) {
            return between(x, f, 1e30).and(between(x, n, 1e30)).count();
          }
          @MaskProgram static void groupWanted(IntLane x, long[] wanted, long[] counts) {
            in(x, wanted).countBy(x, counts);
          }
          @MaskProgram static void visitWanted(IntLane x, long[] wanted, java.util.function.LongConsumer action) {
            in(x, wanted).forEachRow(action);
          }
          static final long[] ODD = {1, 3, 5};
          @MaskProgram static long lists(IntLane x, IntLane y, IntLane z) {
            return allOf(in(x, ODD), in(x, new long[] {3, 4, 5}), in(x, %1$s), in(y, %1$s), in(z, %1$s)).count();
          }
          static Runnable call(Plane p, IntLane x, LongLane y, DoubleLane z) {
            return () -> ProgramsKernels.mixed(p, x, y, z);
          }
          """
              .formatted("0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12"));

  private static IntLane ints(Integer... values) {
    return IntLane.wrap(Stream.of(values).mapToInt(value -> value == null ? 3 : value).toArray())
        .withValidity(
            Form.BUILT.make(Model.ofRows(values.length, row -> values[(int) row] != null)));
  }

  private static LongLane longs(long... values) {
    return LongLane.wrap(values);
  }

  @Test
  void knownFaultsOfOtherEngines() {
    COMPILED.assertBoth(Model.of(3, 1, 2), "notBelow", ints(1, 5, null));
    COMPILED.assertBoth(Model.of(2, 1, 2), "either", ints(null, 1));
    COMPILED.assertBoth(2L, "other", ints(1, null, 2));
    COMPILED.assertBoth(
        Model.of(3, 0, 1, 2, 3), "notLight", DoubleLane.wrap(new double[] {Double.NaN, 1, 100}));
    COMPILED.assertBoth(0L, "below", ints(Integer.MIN_VALUE), Integer.MIN_VALUE);
    COMPILED.assertBoth(0L, "below", ints(Integer.MIN_VALUE), Long.MIN_VALUE);
  }

  @Test
  void aTerminalThatWritesToTheValuesOfInDoesNotChangeItsRows() {
    IntLane lane = IntLane.wrap(IntStream.range(0, 200).map(row -> row % 3).toArray());
    for (String owner : Trial.CLASSES) {
      long[] both = {1, 2, 1};
      COMPILED.call(owner, "groupWanted", lane, both, both);
      assertArrayEquals(new long[] {0, 67, 66}, both, owner);

      long[] wanted = {2};
      List<Long> rows = new ArrayList<>();
      LongConsumer action =
          row -> {
            rows.add(row);
            wanted[0] = 7;
          };
      COMPILED.call(owner, "visitWanted", lane, wanted, action);
      assertEquals(66, rows.size(), owner);
    }
  }

  @Test
  void longsAreExactAtTheirLimits() {
    long max = Long.MAX_VALUE;
    long min = Long.MIN_VALUE;
    COMPILED.assertBoth(max - 1, "sum", longs(max, max, max, min, min, 1));
    COMPILED.assertBoth(min, "sum", longs(min));
    COMPILED.assertBoth(ArithmeticException.class, "sum", longs(max, 1));
    COMPILED.assertBoth(
        ArithmeticException.class,
        "sum",
        longs(LongStream.generate(() -> 1L << 55).limit(256).toArray()));
    COMPILED.assertBoth(
        ArithmeticException.class,
        "sum",
        longs(LongStream.generate(() -> 1L << 55).limit(600).toArray()));
    COMPILED.assertBoth(OptionalLong.of(max), "min", longs(max));
    COMPILED.assertBoth(OptionalLong.of(max - 1), "min", longs(max, max - 1));
    COMPILED.assertBoth(OptionalLong.of(min), "max", longs(min));
    COMPILED.assertBoth(OptionalLong.empty(), "max", longs());
  }

  @Test
  void doublesAreExactAtTheirLimitsAndWhateverTheArgumentsTypes() {
    DoubleLane infinities =
        DoubleLane.wrap(new double[] {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY});
    COMPILED.assertBoth(0L, "belowDouble", infinities, Double.NEGATIVE_INFINITY);
    COMPILED.assertBoth(0L, "aboveDouble", infinities, Double.POSITIVE_INFINITY);
    COMPILED.assertBoth(
        1L, "widened", DoubleLane.wrap(new double[] {16_777_216, 16_777_217}), 0.5f, 16_777_217);
  }

  /** Added to 2^53 one at a time, the ones would vanish. */
  @Test
  void eachSpanOfDoublesIsAddedApart() {
    double[] values = new double[300_000];
    values[0] = 0x1p53;
    values[262_144] = 1;
    values[262_208] = 1;
    COMPILED.assertBoth(0x1p53 + 2, "sumDoubles", DoubleLane.wrap(values));
  }

  @Test
  void inTakesListsAndConstantArrays() {
    IntLane lane = ints(1, 3, 4, 5);
    COMPILED.assertBoth(1L, "lists", lane, lane, lane);
  }

  @Test
  void aBadKeyNamesItsRowAndABadCallWritesNothing() {
    long[] counts = {7, 7};
    COMPILED.assertBoth(
        IllegalArgumentException.class, "group", Plane.full(2), ints(0, 1, 2), counts);
    assertArrayEquals(new long[] {7, 7}, counts);
    for (String className : Trial.CLASSES) {
      Object error = COMPILED.call(className, "group", Plane.full(3), ints(0, null, 2), counts);
      assertTrue(
          assertInstanceOf(IndexOutOfBoundsException.class, error).getMessage().contains("Row 2"));
    }
  }

  /** The lane's array ends after two words of values, and the planes decide every later row. */
  @Test
  void aPredicateReadsOnlyUndecidedRows() {
    IntLane lane = Overstated.ints(new int[128], 9_000);
    Plane first = Form.WRAPPED.make(Model.ofRows(9_000, row -> row % 2 == 0));
    Plane second = Form.WRAPPED.make(Model.ofRows(9_000, row -> row > 66 && row % 2 == 0));
    COMPILED.assertBoth(4_466L, "survivors", first, second, lane);
    assertInstanceOf(
        IndexOutOfBoundsException.class,
        COMPILED.kernel("survivors", first, Plane.empty(9_000), lane));
  }

  @Test
  void allocatesNothingOnceWarm() {
    Random random = new Random(1);
    int length = 10_000;
    Runnable call =
        (Runnable)
            COMPILED.direct(
                "call",
                Plane.wrap(random.longs(length).toArray(), length),
                IntLane.wrap(random.ints(length, 0, 20).toArray()),
                LongLane.wrap(random.longs(length, 0, 9).toArray()),
                DoubleLane.wrap(random.doubles(length).toArray()));
    assertEquals(0, Allocations.bytes(call));
  }
}
