package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.testing.Model;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The edges of direct calls. */
class MaskTest {
  private static Plane rows(long length, long... members) {
    Plane.Builder builder = Plane.builder(length);
    LongStream.of(members).forEach(builder::add);
    return builder.build();
  }

  @Test
  void knownFaultsOfOtherLibraries() {
    long top = Plane.MAX_LENGTH;
    assertEquals(6, where(rows(top, 0, 1, 2)).xor(range(top - 3, top)).count());
    assertEquals(1, range(60_000, 70_000).and(rows(100_000, 66_236)).count());
    assertEquals(5, not(rows(6, 5)).count());
    assertEquals(0, range(65, 65).or(range(0, 0)).and(Plane.full(65)).count());
    Plane emptied = where(rows(70_000, 0, 65_536)).xor(rows(70_000, 0)).keep();
    assertEquals(Model.of(70_000, 65_536, 65_537), Model.read(emptied));
  }

  @Test
  void rangesNeedNoLengthUnlessTheAnswerDoes() {
    assertEquals(8, range(0, 9).andNot(range(2, 3)).count());
    assertEquals(0, anyOf().count());
    assertFalse(range(2, 9).atLeast(8));
    assertTrue(range(0, 9).allIn(2, 9));
    assertFalse(range(0, 9).allIn(2, 10));
    assertFalse(not(range(2, 3)).all());
    List<Runnable> needLength =
        List.of(
            not(range(2, 3))::count,
            allOf()::any,
            () -> allOf().rowsInto(0, new long[1]),
            () -> allOf().forEachRow(row -> fail()),
            () -> allOf().forEachRun((start, end) -> fail()),
            range(0, 9)::all,
            range(0, 9)::keep,
            () -> range(0, 9).keepInto(new long[1]));
    for (Runnable terminal : needLength) {
      Exception error = assertThrows(IllegalStateException.class, terminal::run);
      assertTrue(error.getMessage().contains("Plane.full(length)"));
    }
    assertThrows(IndexOutOfBoundsException.class, range(0, Plane.MAX_LENGTH + 1)::count);
  }

  @Test
  void checksSurviveOptimisation() {
    Mask none = where(Plane.empty(10)).and(anyOf());
    Exception lengths = assertThrows(IllegalArgumentException.class, none.and(rows(11))::count);
    assertTrue(lengths.getMessage().matches(".*10.*11.*"), lengths.getMessage());
    Exception range = assertThrows(IndexOutOfBoundsException.class, none.and(range(3, 11))::any);
    assertTrue(range.getMessage().contains("[3, 11)"), range.getMessage());
  }

  @Test
  void refusesNullsAndForeignRows() {
    assertThrows(NullPointerException.class, () -> where(null));
    assertThrows(NullPointerException.class, () -> anyOf(rows(1), null));
    assertThrows(IllegalArgumentException.class, () -> where(new Rows() {}));
    assertRefused(
        NullPointerException.class,
        "facets[0]",
        () -> allOf().countEach(new Plane[1], new long[1]));
  }

  @Test
  void aMaskKeepsNoLinkToTheCallersArray() {
    Plane[] planes = {rows(9, 1), rows(9, 2)};
    Mask mask = anyOf(planes);
    planes[1] = rows(9);
    assertEquals(2, mask.count());
    assertEquals(0, allOf(List.of(planes)).count());
  }

  @Test
  void keepSharesNothingWithWrappedWords() {
    long[] words = new long[64];
    Arrays.fill(words, 5);
    Mask mask = where(Plane.wrap(words, 4_096));
    Plane kept = mask.keep();
    Arrays.fill(words, 0);
    assertEquals(128, kept.count());
    assertEquals(0, mask.count());
  }

  @Test
  void masksOfOneShapeDoNotShareOperands() {
    Plane a = rows(9, 1, 2);
    assertEquals(0, where(a).andNot(a).count());
    assertEquals(1, where(a).andNot(rows(9, 1)).count());
    assertEquals(0, range(1, 5).xor(range(1, 5)).count());
    assertEquals(1, range(1, 5).xor(range(1, 6)).count());
  }

  @Test
  void explainsItself() {
    assertEquals(
        """
        Source:    range(1, 5).and(plane1).andNot(anyOf(plane2, plane3))
        Optimised: plane1 & ~plane2 & ~plane3
        Bounds:    range(1, 5)
        Rules:     Flatten, PushNotToLeaves, RangesToBounds""",
        range(1, 5).and(rows(9)).andNot(anyOf(rows(9), rows(9))).explain());
  }

  @Test
  @Timeout(60)
  @Tag("large")
  void longChainsAndDeepSharingTakeNeitherStackNorExponentialTime() {
    Mask chain = anyOf();
    for (int row = 0; row < 100_000; row++) {
      chain = chain.or(row % 2 == 0 ? range(row, row + 1) : rows(100_001, row));
    }
    assertEquals(100_000, chain.count());
    assertTrue(chain.toString().endsWith(".or(range(99998, 99999)).or(plane50000)"));

    Mask shared = where(rows(50, 49));
    for (int level = 0; level < 40; level++) {
      shared = shared.or(range(level, level + 1)).xor(shared.and(rows(50)));
    }
    assertEquals(41, shared.count());
    assertTrue(shared.explain().length() < 20_000);
  }

  @Test
  void unknownSpreadsThroughAJunctionIntoXor() {
    BoolLane unknown = BoolLane.constant(true, 1).withValidity(Plane.empty(1));
    assertEquals(0, where(unknown).and(Plane.full(1)).xor(Plane.full(1)).count());
  }

  @Test
  @Timeout(60)
  @Tag("large")
  void deeplyNestedPredicatesTakeNoStack() {
    IntLane lane = IntLane.wrap(IntStream.range(0, 100).toArray());
    Mask mask = Masks.eq(lane, 7);
    for (int level = 0; level < 20_000; level++) {
      mask = mask.or(Masks.eq(lane, level % 50)).and(Masks.ne(lane, 3));
    }
    assertEquals(49, mask.count());
  }

  @Test
  void explainsLanesAndPredicates() {
    IntLane ints = IntLane.wrap(new int[9]);
    DoubleLane doubles = DoubleLane.wrap(new double[9]);
    Mask mask =
        allOf(
            BoolLane.constant(true, 9),
            Masks.ge(ints, 1),
            Masks.le(ints, 5),
            Masks.in(ints, 2),
            Masks.between(doubles, 1, 2));
    assertEquals(
        "Optimised: lane1 & lane1Valid & between(lane2, 1, 5) & lane2Valid & in(lane2, 2)"
            + " & between(lane3, 1.0, 2.0) & lane3Valid",
        mask.explain().lines().toList().get(1));
  }

  @Test
  void keepIntoMayOverwriteAnOperand() {
    long[] words = {0b110, 0b110};
    where(Plane.wrap(words, 128)).andNot(rows(128, 1)).keepInto(words);
    assertArrayEquals(new long[] {0b100, 0b110}, words);
  }

  @Test
  void whatIsConstantOrRepeatedIsFolded() {
    Plane a = rows(9);
    Plane b = rows(9);
    assertEquals(
        List.of("Optimised: none", "Optimised: ~plane2", "Optimised: none"),
        Stream.of(
                where(a).and(b).andNot(a),
                where(a).xor(b).xor(not(a)),
                allOf(a, b).xor(allOf(b, a)))
            .map(mask -> mask.explain().lines().toList().get(1))
            .toList());
  }
}
