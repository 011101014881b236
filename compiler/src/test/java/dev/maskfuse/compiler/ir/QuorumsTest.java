package dev.maskfuse.compiler.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuorumsTest {
  private static List<Expr> planes(int count) {
    Leaves leaves = new Leaves();
    return IntStream.range(0, count).mapToObj(slot -> leaves.get(Op.PLANE, slot)).toList();
  }

  private static long word(Expr rows, long[] words) {
    return rows.<Long>fold(
        (node, operands) ->
            switch (node.op()) {
              case NONE -> 0L;
              case ALL -> -1L;
              case AND -> operands.stream().reduce(-1L, (a, b) -> a & b);
              case OR -> operands.stream().reduce(0L, (a, b) -> a | b);
              default -> words[node.slot()];
            });
  }

  @Test
  void everyQuorumAgreesWithACount() {
    Seeds.forEach(
        200,
        random -> {
          int count = random.nextInt(1, 70);
          int k = random.nextInt(-1, count + 2);
          // Each row is in k operands or one fewer, where a wrong gate shows.
          long[] words = new long[count];
          long expected = 0;
          for (int row = 0; row < 64; row++) {
            int members = Math.max(0, Math.min(count, k - random.nextInt(2)));
            long bit = 1L << row;
            random.ints(0, count).distinct().limit(members).forEach(slot -> words[slot] |= bit);
            expected |= members >= k ? bit : 0;
          }
          Expr quorum = Quorums.atLeast(k, planes(count));
          assertEquals(expected, word(quorum, words));
          assertEquals(count, quorum.postOrder().stream().filter(n -> n.op() == Op.PLANE).count());
        });
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "256, 1", "2, 800", "255, 800", "16, 7000", "241, 7000", "128, 7700"})
  void aQuorumTakesFewOperators(int k, int most) {
    int operators = Quorums.atLeast(k, planes(256)).postOrder().size() - 256;
    assertTrue(operators <= most, operators + " operators");
  }
}
