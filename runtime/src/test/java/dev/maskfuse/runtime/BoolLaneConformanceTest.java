package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds every encoding, sliced or not and nullable or not, to {@code Boolean[]}. */
class BoolLaneConformanceTest {
  private static final List<Long> LENGTHS =
      List.of(0L, 1L, 2L, 2L, 3L, 3L, 4L, 63L, 64L, 65L, 257L, 4_096L, 9_001L);

  private static void forEachSample(
      BoolLane.Encoding encoding, BiConsumer<LaneSample, Random> check) {
    Seeds.forEach(
        300,
        random -> {
          long length = random.nextInt(100) == 0 ? 300_000 : Seeds.pick(random, LENGTHS);
          check.accept(LaneSample.of(encoding, length, random), random);
        });
  }

  private static void assertRows(Boolean[] expected, BoolLane lane) {
    assertEquals(expected.length, lane.length());
    for (int row = 0; row < expected.length; row++) {
      assertEquals(expected[row] == null, lane.isNull(row));
      assertEquals(Boolean.TRUE.equals(expected[row]), lane.get(row));
    }
    assertEquals(Collections.frequency(Arrays.asList(expected), true), lane.trueCount());
    assertEquals(Collections.frequency(Arrays.asList(expected), null), lane.nullCount());
  }

  @ParameterizedTest
  @EnumSource
  void decodesAndSummarises(BoolLane.Encoding encoding) {
    forEachSample(
        encoding,
        (sample, random) -> {
          Boolean[] rows = sample.toArray();
          BoolLane lane = sample.lane();
          assertRows(rows, lane);
          assertEquals(encoding, lane.encoding());
          Model trues = Model.ofRows(rows.length, row -> Boolean.TRUE.equals(rows[(int) row]));
          assertEquals(trues, Model.read(lane.toPlane()));
          assertArrayEquals(trues.toWords(), lane.toWords());
          assertEquals(trues, Model.read(RunEndBool.encode(lane.toBooleans()).toPlane()));

          int[] order = Stream.of(rows).mapToInt(v -> v == null ? 0 : v ? 2 : 1).toArray();
          assertEquals(IntStream.of(order).distinct().count() == 1, lane.isConstant());
          assertEquals(
              IntStream.range(1, rows.length).allMatch(i -> order[i - 1] <= order[i]),
              lane.isSorted());
          assertEquals(
              IntStream.range(1, rows.length).allMatch(i -> order[i - 1] < order[i]),
              lane.isStrictlySorted());
          List<Boolean> present = Stream.of(rows).filter(Objects::nonNull).toList();
          assertEquals(
              present.stream()
                  .findAny()
                  .map(any -> new MinMax(Collections.min(present), Collections.max(present))),
              lane.minMax());
          if (lane instanceof RunEndBool runs) {
            long changes =
                sample.values().edges().stream().filter(e -> e > 0 && e < rows.length).count();
            assertEquals(rows.length == 0 ? 0 : changes + 1, runs.runCount());
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void filtersAndTakes(BoolLane.Encoding encoding) {
    forEachSample(
        encoding,
        (sample, random) -> {
          Boolean[] rows = sample.toArray();
          Model keep = Samples.model(rows.length, random);
          long[] kept = LongStream.range(0, rows.length).filter(keep::contains).toArray();
          BoolLane filtered = sample.lane().filter(Form.any(keep, random));
          assertRows(pick(rows, kept), filtered);
          assertEquals(sample.lane().take(kept), filtered);

          long[] indexes = rows.length == 0 ? kept : random.longs(100, 0, rows.length).toArray();
          assertRows(pick(rows, indexes), sample.lane().take(indexes));
          assertThrows(
              IndexOutOfBoundsException.class, () -> sample.lane().take(new long[] {rows.length}));
          assertThrows(IndexOutOfBoundsException.class, () -> sample.lane().get(-1));
        });
  }

  private static Boolean[] pick(Boolean[] rows, long[] indexes) {
    return LongStream.of(indexes).mapToObj(i -> rows[(int) i]).toArray(Boolean[]::new);
  }

  @ParameterizedTest
  @EnumSource
  void combinesAsSqlDoes(BoolLane.Encoding encoding) {
    forEachSample(
        encoding,
        (sample, random) -> {
          LaneSample other = LaneSample.of(sample.lane().length(), random);
          BoolLane a = sample.lane();
          BoolLane b = other.lane();
          assertRows(zip(sample, other, Math::min), a.and(b));
          assertRows(zip(sample, other, Math::max), a.or(b));
          assertRows(zip(sample, other, (x, y) -> -x * y), a.xor(b));
          assertEquals(a.and(b.invert()).or(b.and(a.invert())), a.xor(b));
          if (encoding == BoolLane.Encoding.RUN_END && b instanceof RunEndBool) {
            Stream.of(a.and(b), a.or(b), a.xor(b))
                .forEach(lane -> assertInstanceOf(RunEndBool.class, lane));
          }
        });
  }

  /** False, null and true are -1, 0 and 1. */
  private static Boolean[] zip(LaneSample left, LaneSample right, LongBinaryOperator op) {
    Boolean[] a = left.toArray();
    Boolean[] b = right.toArray();
    ToLongFunction<Boolean> truth = value -> value == null ? 0 : value ? 1 : -1;
    return IntStream.range(0, a.length)
        .mapToLong(i -> op.applyAsLong(truth.applyAsLong(a[i]), truth.applyAsLong(b[i])))
        .mapToObj(value -> value == 0 ? null : (Boolean) (value > 0))
        .toArray(Boolean[]::new);
  }

  @ParameterizedTest
  @EnumSource
  void equalsByContentAndObeysLaws(BoolLane.Encoding encoding) {
    Seeds.forEach(
        100,
        random -> {
          LaneSample sample = LaneSample.of(encoding, Samples.length(random), random);
          BoolLane lane = sample.lane();
          BoolLane compressed =
              BoolLane.compress(lane.toPlane()).withValidity(Form.BUILT.make(sample.valid()));
          assertEquals(lane, compressed);
          assertEquals(lane.hashCode(), compressed.hashCode());
          assertEquals(lane.nullCount() == lane.length(), lane.equals(lane.invert()));
          assertEquals(sample.valid().count(), lane.trueCount() + lane.invert().trueCount());
          long[] range = Samples.range(lane.length(), random);
          assertEquals(
              lane.slice(range[0], range[1]),
              lane.filter(Plane.builder(lane.length()).addRun(range[0], range[1]).build()));
        });
  }
}
