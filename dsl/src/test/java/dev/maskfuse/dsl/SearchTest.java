package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.atLeastOf;
import static dev.maskfuse.dsl.Masks.matches;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.ContainerMix;
import dev.maskfuse.testing.CursorCheck;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the search terminals leave unread, and {@code atLeastOf}. */
class SearchTest {
  private static final int LENGTH = 1 << 20;

  /** A mask of every row, which notes the tiles that it is asked about. */
  private static Mask watched(Set<String> tiles) {
    List<String> names = IntStream.range(0, LENGTH / 4_096).mapToObj(Integer::toString).toList();
    return matches(
        StringLane.wrap(
            IntLane.wrap(IntStream.range(0, LENGTH).map(row -> row / 4_096).toArray()), names),
        tile -> tiles.add(tile) || tiles.contains(tile));
  }

  @Test
  void rowsThatCannotMatterAreNotRead() {
    IntLane rising = IntLane.of(IntStream.range(0, LENGTH).toArray());
    IntLane level = IntLane.of(new int[LENGTH]);
    Set<String> tiles = new HashSet<>();
    Mask mask = watched(tiles);
    long[] out = new long[1];
    Map<Long, LongSupplier> searches =
        Map.of(
            LENGTH - 1L,
            () -> out[mask.largestInto(rising, out) - 1],
            0L,
            () -> out[mask.smallestInto(rising, out) - 1],
            5L,
            () -> out[mask.and(range(5, LENGTH)).largestInto(level, out) - 1],
            499_999L,
            () -> out[mask.lastRowsInto(500_000, out) - 1],
            900_000L,
            () -> mask.cursor().advance(900_000));
    searches.forEach(
        (row, search) -> {
          tiles.clear();
          assertEquals(row, search.getAsLong());
          assertTrue(tiles.size() <= 16, row + " read " + tiles);
        });
  }

  /** A cursor on one plane reads its storage directly. */
  @Test
  void aCursorFollowsEveryFormOfPlane() {
    Seeds.forEach(
        150,
        random -> {
          boolean mixed = random.nextBoolean();
          Model model =
              mixed
                  ? ContainerMix.model(300_000, random)
                  : Samples.model(Samples.length(random), random);
          for (Plane plane :
              List.of(
                  Form.BUILT.make(model),
                  mixed ? ContainerMix.plane(model, random) : Form.any(model, random))) {
            CursorCheck.check(where(plane)::cursor, model, random);
          }
        });
  }

  @Test
  void aTieInAnEarlierZoneWins() {
    int[] values = new int[200_000];
    values[70_000] = 5;
    values[140_000] = 5;
    values[150_000] = 9;
    long[] out = new long[2];
    assertEquals(2, allOf().largestInto(IntLane.of(values), out));
    assertArrayEquals(new long[] {150_000, 70_000}, out);
  }

  @Test
  void aNaNOfEitherSignIsGreatest() {
    double[] values = IntStream.range(0, 200_000).mapToDouble(row -> -row).toArray();
    values[190_000] = Double.longBitsToDouble(-1L);
    long[] out = new long[2];
    allOf().largestInto(DoubleLane.of(values), out);
    assertArrayEquals(new long[] {190_000, 0}, out);
    allOf().smallestInto(DoubleLane.of(values), out);
    assertArrayEquals(new long[] {199_999, 199_998}, out);
  }

  @Test
  void aFailureLeavesTheOutputAlone() {
    long[] out = {7, 7};
    assertThrows(
        ArithmeticException.class,
        () -> allOf().largestInto(Masks.times(LongLane.of(new long[] {1, 1L << 62}), 2), out));
    assertRefused(
        IndexOutOfBoundsException.class, "before", () -> where(Plane.full(3)).lastRowsInto(4, out));
    assertRefused(
        NullPointerException.class,
        "rows",
        () -> allOf().smallestInto(IntLane.of(new int[1]), null));
    assertRefused(IllegalStateException.class, "number of rows", () -> allOf().cursor());
    assertArrayEquals(new long[] {7, 7}, out);
  }

  @Test
  void quorumsAgreeWithTheOracle() {
    Modes.forEach(
        60,
        random -> {
          int length = Seeds.pick(random, List.of(1, 700, 9_001));
          RandomConditions conditions =
              new RandomConditions(new RandomTable(length, random), random);
          int size = Seeds.pick(random, List.of(0, 1, 2, 3, 5, 8, 13, 17, 41));
          int predicates = random.nextInt(2) * random.nextInt(Math.min(4, size) + 1);
          List<Rows> operands = new ArrayList<>();
          List<LongToIntFunction> truths = new ArrayList<>();
          for (int i = 0; i < size; i++) {
            Model model = Samples.model(length, random);
            Plane plane = Form.any(model, random);
            Judged judged =
                i < predicates ? conditions.next() : Judged.of(where(plane), model.membership());
            operands.add(i < predicates ? judged.mask() : plane);
            truths.add(judged.truth());
          }
          int k = random.nextInt(-1, size + 2);
          Mask mask = atLeastOf(k, operands).and(Plane.full(length));
          assertEquals(
              Model.ofRows(length, row -> reach(truths, row, 1) >= k),
              Model.read(mask.keep()),
              mask::toString);
          assertEquals(
              Model.ofRows(length, row -> reach(truths, row, 0) < k),
              Model.read(Masks.not(mask).keep()),
              mask::toString);
        });
  }

  private static int reach(List<LongToIntFunction> truths, long row, int least) {
    int count = 0;
    for (LongToIntFunction truth : truths) {
      count += truth.applyAsInt(row) >= least ? 1 : 0;
    }
    return count;
  }

  @Test
  @Timeout(60)
  void aQuorumMayBeLarge() {
    IntLane x = IntLane.of(IntStream.range(0, 2_000).toArray());
    List<Mask> steps = IntStream.range(0, 1_025).mapToObj(k -> Masks.gt(x, k)).toList();
    assertEquals(1_900, atLeastOf(100, steps.subList(0, 200)).count());
    assertRefused("at most 1024 operands", () -> atLeastOf(2, steps));
    assertEquals(1_300, atLeastOf(700, steps.stream().map(Mask::keep).toList()).count());
    Plane plane = Plane.full(2);
    assertEquals(
        "atLeastOf(2, plane1, plane1, range(0, 1))",
        atLeastOf(2, plane, plane, range(0, 1)).toString());
  }

  @Test
  @Tag("slow")
  @Timeout(120)
  void aQuorumMayReachItsLimit() {
    IntLane x = IntLane.of(IntStream.range(0, 2_000).toArray());
    assertEquals(
        1_500,
        atLeastOf(500, IntStream.range(0, 1_024).mapToObj(k -> Masks.gt(x, k)).toList()).count());
  }
}
