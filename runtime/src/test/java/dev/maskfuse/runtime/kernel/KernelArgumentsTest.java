package dev.maskfuse.runtime.kernel;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the contract makes of a call's arguments, before it reads any row. */
class KernelArgumentsTest {
  @Test
  void anArrayOfPlanesHasOneLength() {
    Plane[] even = {Plane.full(9), Plane.empty(9)};
    Plane[] uneven = {Plane.full(9), Plane.empty(8)};
    assertEquals(9, Checks.length(9, even, "planes"));
    assertEquals(9, Checks.length(Checks.NO_LENGTH, even, "planes"));
    assertRefused(
        "an earlier operand has 7 rows and planes[0] has 9",
        () -> Checks.length(7, even, "planes"));
    assertRefused(
        "planes[0] has 9 rows and planes[1] has 8",
        () -> Checks.length(Checks.NO_LENGTH, uneven, "planes"));
  }

  @Test
  void sumsOfDoublesAndTheirCountsHaveOneLength() {
    assertRefused(
        "lengths 2 and 3", () -> Groups.clear(new double[2], "sums", new long[3], "counts"));
  }

  @Test
  void theIntervalOfAComparisonHasTheDoublesThatJavaAccepts() {
    double[] values = {
      Double.NEGATIVE_INFINITY,
      -1,
      -0.0,
      0,
      Double.MIN_VALUE,
      2,
      Double.POSITIVE_INFINITY,
      Double.NaN
    };
    for (Comparison comparison : Comparison.values()) {
      for (double bound : values) {
        for (double value : values) {
          assertEquals(
              holds(comparison, value, bound),
              comparison.minDouble(bound) <= value && value <= comparison.maxDouble(bound),
              value + " " + comparison + " " + bound);
        }
      }
    }
  }

  private static boolean holds(Comparison comparison, double left, double right) {
    return switch (comparison) {
      case EQ -> left == right;
      case LT -> left < right;
      case LE -> left <= right;
      case GT -> left > right;
      case GE -> left >= right;
    };
  }

  @ParameterizedTest
  @CsvSource({"0, 18", "16777216, 18", "16777217, 24", "1073741824, 24", "1073741825, 30"})
  void theRootIsTheSmallestBlockThatCoversTheLength(long length, int shift) {
    assertEquals(shift, Blocks.rootShift(length));
  }

  @Test
  void theFirstRunOfChildrenEndsAtAGap() {
    assertEquals(0b0001_1100, Blocks.firstRun(0b1101_1100));
    assertEquals(-1L, Blocks.firstRun(-1L));
  }

  @ParameterizedTest
  @CsvSource({"-1, 9", "0, 9", "3, 0"})
  void aQuorumThatNoRowCanChangeReadsNoPlane(int k, long count) {
    Operand quorum =
        Operand.atLeastOf(k, new Plane[] {Plane.full(9).without(1), Plane.empty(9)}, 9);
    assertInstanceOf(UniformOperand.class, quorum);
    assertEquals(count, quorum.count(0, 9));
  }
}
