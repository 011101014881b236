package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.isNotTrue;
import static dev.maskfuse.dsl.Masks.isNull;
import static dev.maskfuse.dsl.Masks.le;
import static dev.maskfuse.dsl.Masks.lookup;
import static dev.maskfuse.dsl.Masks.matches;
import static dev.maskfuse.dsl.Masks.ne;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.startsWith;
import static dev.maskfuse.dsl.Masks.where;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Masks print as they are written, and exceptions use the same names. */
class NotationTest {
  private final Plane a = Plane.builder(9).add(1).build();
  private final Plane b = Plane.builder(9).add(2).build();
  private final BoolLane flags = BoolLane.constant(true, 9);
  private final IntLane ints = IntLane.wrap(new int[9]);
  private final DoubleLane doubles = DoubleLane.wrap(new double[9]);

  private static void assertText(String expected, Mask mask) {
    assertEquals(expected, mask.toString());
    assertEquals("Source:    " + expected, mask.explain().lines().findFirst().orElseThrow());
  }

  @Test
  void operators() {
    assertText(
        "where(plane1).and(plane2).or(not(plane1)).xor(lane3).andNot(range(0, 4294967296L))",
        where(a).and(b).or(not(a)).xor(flags).andNot(range(0, 1L << 32)));
    assertText("allOf(plane1, anyOf(plane2, lane3), anyOf())", allOf(a, anyOf(b, flags), anyOf()));
    assertText("anyOf(planes1).and(plane2)", anyOf(Collections.nCopies(30, a)).and(b));
  }

  @Test
  void predicates() {
    assertText("gt(lane1, 5).and(between(lane1, -1, 7))", gt(ints, 5).and(between(ints, -1, 7)));
    assertText(
        "le(lane1, 0.1).or(eq(lane1, Double.NaN))", le(doubles, 0.1).or(eq(doubles, Double.NaN)));
    assertText(
        "allOf(in(lane1, 3, 1), matches(lane1, 4, 6), lookup(lane1, allowed), not(eq(lane1, 2)))",
        allOf(in(ints, 3, 1), matches(ints, 4, 6), lookup(ints, a), ne(ints, 2)));
    assertText(
        "anyOf(isNull(lane1), isNull(lane2), isNotTrue(lane2))",
        anyOf(isNull(ints), isNull(flags), isNotTrue(flags)));
  }

  @Test
  void predicatesOnStringsAndLists() {
    StringLane names = StringLane.of(new String[9]);
    assertText(
        "anyOf(between(lane1, \"a\", \"b\"), startsWith(lane1, \"c\"), matches(lane1, predicate))",
        anyOf(between(names, "a", "b"), startsWith(names, "c"), matches(names, String::isEmpty)));
    assertText("in(lane1, 0.5, 2.0)", in(doubles, 0.5, 2));
    assertText(
        "in(lane1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)",
        in(doubles, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
  }

  @Test
  void mergedEqualitiesInAPlan() {
    String plan = anyOf(eq(ints, 1), eq(ints, 2), eq(doubles, 0.5), eq(doubles, 1.5)).explain();
    assertTrue(plan.contains("in(lane1, 1, 2)") && plan.contains("in(lane2, 0.5, 1.5)"), plan);
  }

  @Test
  void aggregates() {
    assertEquals("count()", Aggregate.count().toString());
    assertEquals("sum(lane).filter(where(plane1))", Aggregate.sum(ints).filter(a).toString());
  }

  @Test
  void aSharedPartIsDeclaredOnce() {
    Mask both = allOf(a, b);
    assertText(
        "Mask mask1 = allOf(plane1, plane2); mask1.and(lane3).xor(mask1)",
        both.and(flags).xor(both));
  }

  @Test
  void anOperandOfAnotherLengthIsNamed() {
    Plane odd = Plane.full(5);
    assertMismatch("plane1 has 9 rows and plane3 has 5", where(a).or(b).and(a).and(odd)::count);
    assertMismatch("lane1 has 9 rows and plane3 has 5", allOf(flags, gt(ints, 1), odd)::count);
    assertMismatch("plane1 has 5 rows and lane2 has 9", () -> where(odd).sum(ints));
    assertMismatch(
        "plane1 has 9 rows and facets[1] has 5",
        () -> where(a).countEach(new Plane[] {b, odd}, new long[2]));
    List<Plane> many = new ArrayList<>(Collections.nCopies(30, a));
    many.set(20, odd);
    assertMismatch("planes1[0] has 9 rows and planes1[20] has 5", anyOf(many)::count);
    assertMismatch("plane1 has 9 rows and planes2[20] has 5", where(b).and(anyOf(many))::count);
  }

  private static void assertMismatch(String message, Runnable call) {
    assertRefused(IllegalArgumentException.class, message, call::run);
  }
}
