package dev.maskfuse.compiler.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Printer;
import dev.maskfuse.compiler.ir.Query;
import dev.maskfuse.compiler.rule.ExtractCommonTerms;
import dev.maskfuse.compiler.rule.MergeEqualities;
import dev.maskfuse.compiler.rule.PushNotToLeaves;
import dev.maskfuse.compiler.rule.Rule;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a truth table cannot tell: which of several right answers the planner gives. */
class ShapesTest {
  private final Leaves leaves = new Leaves();
  private final Expr a = plane(0);
  private final Expr b = plane(1);
  private final Expr c = plane(2);
  private final Expr d = plane(3);

  private Expr plane(int slot) {
    return leaves.get(Op.PLANE, slot);
  }

  private static Expr and(Expr... operands) {
    return Expr.of(Op.AND, operands);
  }

  private static Expr or(Expr... operands) {
    return Expr.of(Op.OR, operands);
  }

  private static Expr not(Expr operand) {
    return Expr.of(Op.NOT, operand);
  }

  /** Returns an equality on the lane that has some validity. */
  private static Expr eq(Expr validity, int value) {
    return Expr.predicate(new LaneTest(validity.slot(), LaneTest.Kind.EQUAL, List.of(value)));
  }

  private static String name(Expr leaf) {
    return leaf.op() == Op.PREDICATE
        ? Character.toString('A' + leaf.test().lane()) + leaf.test().arguments()
        : Character.toString('a' + leaf.slot());
  }

  private static String after(Rule rule, Expr rows) {
    return rule.apply(new Query(rows, List.of()))
        .map(query -> Printer.print(query.rows(), ShapesTest::name))
        .orElse("unchanged");
  }

  @Test
  void onlyEqualitiesOfOneLaneAndValidityMerge() {
    Rule rule = new MergeEqualities();
    assertEquals("A[1, 2] | B[3]", after(rule, or(eq(a, 1), eq(b, 3), eq(a, 2))));
    assertEquals("A[1, 2] & a", after(rule, or(and(eq(a, 1), a), and(a, eq(a, 2)))));
    assertEquals("~A[1, 2] & b", after(rule, and(not(eq(a, 1)), b, not(eq(a, 2)))));
    for (Expr apart :
        List.of(
            or(and(eq(a, 1), a), eq(a, 2)),
            or(and(eq(a, 1), b), and(eq(a, 2), b)),
            or(and(eq(a, 1), a, b), and(eq(a, 2), a, b)),
            or(not(eq(a, 1)), not(eq(a, 2))),
            and(eq(a, 1), eq(a, 2)),
            Expr.of(Op.XOR, eq(a, 1), eq(a, 2)))) {
      assertEquals("unchanged", after(rule, apart));
    }
  }

  @Test
  void theCommonestTermIsExtractedFirst() {
    Expr rows = or(and(b, a), and(b, c, a), and(d, a));
    assertEquals("a & (b | (b & c) | d)", after(new ExtractCommonTerms(), rows));
    assertEquals("unchanged", after(new ExtractCommonTerms(), or(and(a, b), and(c, not(a)))));
  }

  @Test
  void aComplementStaysOnlyOnALeaf() {
    assertEquals("~a | ~b", after(new PushNotToLeaves(), not(and(a, b))));
    assertEquals("unchanged", after(new PushNotToLeaves(), and(not(a), b)));
  }

  private static String unions(Expr rows, Expr... alsoRead) {
    Unions unions = new Unions(Stream.concat(Stream.of(rows), Stream.of(alsoRead)).toList());
    return Printer.print(
        unions.of(rows),
        leaf -> unions.planes(leaf).stream().map(ShapesTest::name).collect(Collectors.joining()));
  }

  @Test
  void planesThatAreReadOnceJoinAtThePlaceOfTheFirst() {
    Expr e = plane(4);
    assertEquals("ab", unions(or(a, b)));
    assertEquals("~e | ab | (c & d)", unions(or(not(e), a, and(c, d), b)));
    assertEquals("a & ~bd & c", unions(and(a, not(b), c, not(d))));
    assertEquals("ac | b", unions(or(a, b, c), b));
    assertEquals("(ac | b) & ~b", unions(and(or(a, b, c), not(b))));
    assertEquals("a ^ b", unions(Expr.of(Op.XOR, a, b)));
  }

  @Test
  void theCountsOfAtMostSixteenPlanesAreSummed() {
    assertTrue(Overlap.of(Optimiser.plan(union(16))).isPresent());
    assertFalse(Overlap.of(Optimiser.plan(union(17))).isPresent());
    Overlap overlap = Overlap.of(Optimiser.plan(or(a, b))).orElseThrow();
    assertEquals("a & b", Printer.print(overlap.where(), ShapesTest::name));
  }

  private Expr union(int planes) {
    return Expr.of(Op.OR, IntStream.range(0, planes).mapToObj(this::plane).toList());
  }

  @Test
  void anOddNumberOfComplementsUnderAnXorNeedsALength() {
    assertTrue(Optimiser.plan(Expr.of(Op.XOR, not(a), not(b), not(c))).isUnbounded());
    assertFalse(Optimiser.plan(Expr.of(Op.XOR, not(a), not(b), c)).isUnbounded());
  }
}
