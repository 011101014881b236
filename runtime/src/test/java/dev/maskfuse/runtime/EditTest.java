package dev.maskfuse.runtime;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.Segments;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits and reshapings of planes and lanes, against the model. */
class EditTest {
  /**
   * One layout for each set of rows is what keeps an edited plane as small and as quick as a new
   * one.
   */
  private static void assertPlane(Model expected, Plane actual) {
    assertEquals(expected, Model.read(actual));
    assertEquals(expected.count(), actual.count());
    assertEquals(Form.BUILT.make(expected).sizeInBytes(), Plane.of(actual).sizeInBytes());
  }

  @Test
  void editsFollowOneAnotherAndLeaveTheOldPlane() {
    Seeds.forEach(
        60,
        random -> {
          long length = Math.max(1, Samples.length(random));
          Model model = Samples.model(length, random);
          Plane plane = Form.any(model, random);
          for (int step = 0; step < 4; step++) {
            boolean member = random.nextBoolean();
            long[] run = Samples.range(length, random);
            long[] rows =
                LongStream.generate(() -> Math.min(length - 1, Samples.row(length, random)))
                    .limit(random.nextInt(40))
                    .toArray();
            Plane next;
            Model changed;
            if (random.nextBoolean()) {
              changed = Model.ofRange(length, run);
              next = member ? plane.withRun(run[0], run[1]) : plane.withoutRun(run[0], run[1]);
            } else {
              Set<Long> set = LongStream.of(rows).boxed().collect(Collectors.toSet());
              changed =
                  Model.sample(
                      length,
                      LongStream.of(rows).flatMap(row -> LongStream.of(row, row + 1)).sorted(),
                      set::contains);
              next = member ? plane.with(rows) : plane.without(rows);
            }
            Model before = model;
            model =
                Model.combine(
                    List.of(before, changed),
                    row -> changed.contains(row) ? member : before.contains(row));
            assertPlane(model, next);
            assertEquals(before, Model.read(plane));
            plane = next;
          }
        });
  }

  @Test
  void slicesJoinToTheWholeAndLengthsChange() {
    Seeds.forEach(
        100,
        random -> {
          long length = Samples.length(random);
          Model model = Samples.model(length, random);
          Plane plane = Form.any(model, random);
          long[] cut = Samples.range(length, random);
          long lo = random.nextBoolean() ? cut[0] : cut[0] & -(1 << 18);
          long hi = cut[1];
          Plane middle = plane.slice(lo, hi);
          LongStream edges =
              LongStream.concat(
                  LongStream.of(0),
                  model.edges().stream().mapToLong(edge -> Math.max(0, edge - lo)));
          assertPlane(Model.sample(hi - lo, edges, row -> model.contains(row + lo)), middle);
          assertPlane(
              model,
              Plane.concat(
                  List.of(plane.slice(0, lo), middle, Plane.empty(0), plane.slice(hi, length))));
          assertEquals(middle, plane.filter(Plane.empty(length).withRun(lo, hi)));
          long other =
              Math.max(
                  Samples.length(random),
                  model.edges().isEmpty() ? 0 : model.edges().get(model.edges().size() - 1));
          assertPlane(new Model(other, model.edges()), plane.withLength(other));
        });
  }

  private static long[] words(int length, double density, Random random) {
    SplittableRandom rows = new SplittableRandom(random.nextLong());
    long[] words = new long[length / 64];
    for (int row = 0; row < length; row++) {
      words[row / 64] |= rows.nextDouble() < density ? 1L << row : 0;
    }
    return words;
  }

  /** The densities lie on both sides of each choice of form. */
  @ParameterizedTest
  @ValueSource(doubles = {0.0005, 0.0028, 0.01, 0.021, 0.044, 0.5, 0.965, 0.985, 0.9975, 0.9998})
  void aFewEditsAtATimeLeaveTheSpansThatBuildingWould(double density) {
    int length = 300_032;
    Seeds.forEach(
        1,
        random -> {
          long[] words = words(length, density, random);
          Plane plane = Segments.mapped(Plane.of(words, length));
          for (int step = 0; step < 120; step++) {
            boolean member = step / 30 % 2 == 0;
            Plane candidates = member ? BoolLane.packed(plane).invert().toPlane() : plane;
            long[] rows =
                random
                    .longs(1L << random.nextInt(5), 0, Math.max(1, candidates.count()))
                    .map(k -> candidates.count() == 0 ? 0 : candidates.select(k))
                    .toArray();
            plane = member ? plane.with(rows) : plane.without(rows);
            for (long row : rows) {
              int i = (int) (row / 64);
              words[i] = member ? words[i] | (1L << row) : words[i] & ~(1L << row);
            }
            Plane built = Plane.of(words, length);
            assertEquals(built, plane);
            assertEquals(built.rank(rows[0]), plane.rank(rows[0]));
            assertEquals(built.sizeInBytes(), Plane.of(plane).sizeInBytes());
          }
          assertEquals(Plane.of(words, length), Segments.mapped(plane));
        });
  }

  /** Each case is a plane's rows, and those that are then cleared and set again, one at a time. */
  static Stream<Arguments> crossings() {
    LongPredicate thin = row -> row % 100 == 0;
    LongPredicate firstTile = row -> row < 4_096;
    return Stream.of(
        crossing("a coded tile empties", thin, firstTile),
        crossing(
            "a flat tile becomes coded",
            row -> row < 4_096 ? row % 20 == 0 : thin.test(row),
            firstTile),
        crossing(
            "a split span joins",
            row -> row < 22 * 4_096 ? row % 2 == 0 : row % 400 == 0,
            row -> row > 100_000 && row % 800 == 0),
        crossing(
            "a flat tile loses its edges",
            row -> row < 4_096 ? row % 40 < 3 : thin.test(row),
            firstTile),
        crossing("values become runs", row -> row % 5_000 == 0 || row < 40, row -> row < 40),
        crossing(
            "a list lies beside a full tile",
            row -> row % 9_000 == 0 || row < 4_096,
            row -> row > 200_000));
  }

  private static Arguments crossing(String name, LongPredicate members, LongPredicate edited) {
    return Arguments.of(Named.of(name, members), edited);
  }

  @ParameterizedTest
  @MethodSource("crossings")
  void soDoEditsThatChangeAForm(LongPredicate members, LongPredicate edited) {
    int length = 1 << 18;
    BitSet bits = Model.ofRows(length, members).toBitSet();
    int[] rows = bits.stream().filter(edited::test).toArray();
    Plane plane = Plane.of(bits, length);
    for (int step = 0; step < 2 * rows.length; step++) {
      int row = rows[step % rows.length];
      bits.flip(row);
      plane = bits.get(row) ? plane.with(row) : plane.without(row);
      Plane built = Plane.of(bits, length);
      assertEquals(built, plane);
      assertEquals(built.sizeInBytes(), plane.sizeInBytes());
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.001, 0.02, 0.04, 0.046, 0.5, 0.98, 0.999})
  void anEditAllocatesUnder20Kilobytes(double density) {
    Random random = new Random(1);
    Plane plane =
        Plane.concat(Collections.nCopies(382, Plane.of(words(1 << 18, density, random), 1 << 18)));
    for (Plane base : List.of(plane, Segments.mapped(plane.slice(0, 1 << 20)))) {
      for (long row : random.longs(20, 0, base.length() - 200).toArray()) {
        Allocations.assertBelow(
            20_000,
            () -> assertNotSame(base, base.contains(row) ? base.without(row) : base.with(row)));
      }
    }
    Allocations.assertBelow(
        20_000, () -> assertTrue(plane.withRun(7_000_000, 7_000_200).contains(7_000_000)));
  }

  @Test
  void aChangeOfLengthOrOfNothingCopiesNoSpan() {
    int length = 1 << 26;
    Plane plane = Plane.of(new Random(1).longs(length / 64).toArray(), length).without(7_000_000);
    Allocations.assertBelow(
        plane.sizeInBytes() / 50,
        () -> assertEquals(plane.count(), plane.withLength(1L << 32).count()));
    Assertions.assertSame(plane, plane.without(7_000_000).withoutRun(5, 5).withLength(length));
  }

  @Test
  void lanesKeepTheirValuesAndNulls() {
    Seeds.forEach(
        24,
        random -> {
          int length = Seeds.pick(random, List.of(0, 1, 700, 5_000, 5_000, 70_001));
          Model valid = Samples.model(length, random);
          List<Plane> nulls = List.of(Form.any(valid, random));
          long[] integers = Columns.integers(length, 64, random);
          check(
              (IntLane)
                  Columns.inAnyForm(
                      IntLane.wrap(LongStream.of(integers).mapToInt(x -> (int) x).toArray()),
                      nulls,
                      random),
              IntLane::concat,
              random);
          check(
              (LongLane) Columns.inAnyForm(LongLane.wrap(integers), List.of(), random),
              LongLane::concat,
              random);
          check(
              (DoubleLane)
                  Columns.inAnyForm(
                      DoubleLane.wrap(Columns.doubles(length, random)), nulls, random),
              DoubleLane::concat,
              random);
          check(
              Columns.inAnyForm(Columns.strings(length, random), valid, random),
              StringLane::concat,
              random);
          BoolLane flags = LaneSample.of(length, random).lane();
          assertEquals(
              flags,
              BoolLane.concat(
                  List.of(flags.slice(0, length / 3), flags.slice(length / 3, length))));
        });
  }

  private static <L extends Lane> void check(L lane, Function<List<L>, L> concat, Random random) {
    List<Object> rows = Columns.rows(lane);
    Model kept = Samples.model(rows.size(), random);
    assertIterableEquals(
        kept.toBitSet().stream().mapToObj(rows::get).toList(),
        Columns.rows(lane.filter(Form.any(kept, random))));
    long[] cut = Samples.range(rows.size(), random);
    @SuppressWarnings("unchecked") // A slice has the type of its lane.
    L slice = (L) lane.slice(cut[0], cut[1]);
    assertIterableEquals(
        Stream.concat(rows.subList((int) cut[0], (int) cut[1]).stream(), rows.stream()).toList(),
        Columns.rows(concat.apply(List.of(slice, lane))));
    assertEquals(0, concat.apply(List.of()).length());
  }

  @Test
  void badArgumentsAreRefusedByName() {
    Plane plane = Plane.builder(10).add(7).build();
    IntLane lane = IntLane.of(new int[10]);
    assertRefused("Row 10 is outside [0, 10)", () -> plane.with(3, 10));
    assertRefused("Row -1 is outside", () -> plane.without(-1));
    assertRefused("Run [4, 3)", () -> plane.withRun(4, 3));
    assertRefused("would drop the member 7", () -> plane.withLength(7));
    assertRefused("Length 4294967306", () -> Plane.concat(List.of(plane, Plane.full(1L << 32))));
    assertRefused(
        NullPointerException.class, "planes[1]", () -> Plane.concat(Arrays.asList(plane, null)));
    assertRefused("kept has 9", () -> plane.filter(Plane.full(9)));
    assertRefused("kept has 9", () -> lane.filter(Plane.full(9)));
    assertRefused(IndexOutOfBoundsException.class, "[2, 11)", () -> plane.slice(2, 11));
    assertRefused(IndexOutOfBoundsException.class, "[2, 11)", () -> lane.slice(2, 11));
    assertRefused(
        "have 2147483648 rows",
        () -> IntLane.concat(Collections.nCopies(2_048, IntLane.wrap(new int[1 << 20]))));
    StringLane broken = StringLane.wrap(IntLane.wrap(new int[] {0, 0, 4}), List.of("a"));
    assertRefused(
        IndexOutOfBoundsException.class, "Row 2 has the code 4", () -> broken.slice(1, 3));
    assertEquals("a", broken.slice(1, 2).get(0));
  }
}
