package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.valuesOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Comparisons of two lanes, against Java's own operators. */
class LanePairTest {
  private static final boolean[][] LESS_AND_EQUAL = {{true, false}, {false, true}, {true, true}};

  private final Rig rig = new Rig();

  private static boolean holds(boolean[] wanted, double left, double right) {
    return (wanted[0] && left < right) || (wanted[1] && left == right);
  }

  private static Values tile(double... repeated) {
    double[] values = new double[64];
    Arrays.setAll(values, row -> repeated[row % repeated.length]);
    return valuesOf(DoubleLane.of(values));
  }

  @Test
  void boundsDecideATileIfAllTheValuesBetweenThemAgree() {
    double[][] ranges = {{1}, {2}, {3}, {1, 2}, {2, 3}, {1, 2, 3}};
    List<Values> tiles = Arrays.stream(ranges).map(LanePairTest::tile).toList();
    for (boolean[] wanted : LESS_AND_EQUAL) {
      for (int i = 0; i < ranges.length; i++) {
        for (int j = 0; j < ranges.length; j++) {
          Set<Boolean> answers = new HashSet<>();
          for (double left : ranges[i]) {
            for (double right : ranges[j]) {
              answers.add(holds(wanted, left, right));
            }
          }
          rig.tree.clear();
          rig.select(rig.tree.compare(tiles.get(i), tiles.get(j), wanted[0], wanted[1], true));
          assertEquals(answers.contains(true), Blocks.has(rig.tree.may(), 0));
          assertEquals(!answers.contains(false), Blocks.has(rig.tree.must(), 0));
        }
      }
    }
  }

  @Test
  void aNaNOnTheRightKeepsATileFromPassingWhole() {
    rig.select(rig.tree.compare(tile(1), tile(2, Double.NaN), true, false, true));
    assertEquals(0, rig.tree.must());
  }

  @Test
  void doublesCompareAsInJava() {
    double[] some = {Double.NaN, -1, -Double.MIN_VALUE, -0.0, 0.0, Double.MIN_VALUE, 1};
    double[] left = IntStream.range(0, TILE).mapToDouble(row -> some[row % 7]).toArray();
    double[] right = IntStream.range(0, TILE).mapToDouble(row -> some[row / 7 % 7]).toArray();
    Values lefts = valuesOf(DoubleLane.wrap(left));
    Values rights = valuesOf(DoubleLane.wrap(right));
    rig.whole(TILE);
    for (boolean[] wanted : LESS_AND_EQUAL) {
      rig.check(
          rig.tree.compare(lefts, rights, wanted[0], wanted[1], true),
          row -> true,
          row -> holds(wanted, left[row], right[row]));
    }
  }
}
