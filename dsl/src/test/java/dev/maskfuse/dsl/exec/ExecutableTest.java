package dev.maskfuse.dsl.exec;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Optimiser;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExecutableTest {
  private final Leaves leaves = new Leaves();

  private Expr plane(int slot) {
    return leaves.get(Op.PLANE, slot);
  }

  @Test
  void aDifferenceIsCountedFromItsFirstPlane() {
    Expr rows = Expr.of(Op.AND, Expr.of(Op.NOT, plane(0)), plane(1));
    assertArrayEquals(new int[] {1}, new Executable(Optimiser.plan(rows)).summed);
  }

  @Test
  void aLongUnionIsOneInput() {
    Expr rows =
        IntStream.range(0, 500)
            .mapToObj(this::plane)
            .reduce((a, b) -> Expr.of(Op.OR, a, b))
            .orElseThrow();
    assertEquals(1, new Executable(Optimiser.plan(rows)).inputs.size());
  }

  @Test
  void manyRangesAreOneInput() {
    for (Op operator : List.of(Op.OR, Op.XOR)) {
      Expr rows =
          Expr.of(
              operator,
              IntStream.range(0, 500).mapToObj(slot -> leaves.get(Op.RANGE, slot)).toList());
      for (Expr either : List.of(rows, Expr.of(Op.NOT, rows))) {
        Executable plan = new Executable(Optimiser.plan(either));
        assertEquals(1, plan.inputs.size());
        assertTrue(plan.summaries.ranges.length <= 1, "Complementing an XOR sets one range apart");
      }
    }
  }

  @Test
  void aLongChainNeedsOneRegister() {
    Expr rows = plane(0);
    for (int slot = 1; slot < 500; slot++) {
      rows = Expr.of(slot % 2 == 0 ? Op.AND : Op.XOR, plane(slot), rows);
    }
    assertEquals(1, new Executable(Optimiser.plan(rows)).words.registers);
  }

  @Test
  void aSharedTermFreesItsRegisterAfterItsLastUse() {
    Expr rows = plane(0);
    for (int slot = 1; slot < 100; slot += 2) {
      rows =
          Expr.of(
              Op.XOR, Expr.of(Op.AND, rows, plane(slot)), Expr.of(Op.OR, rows, plane(slot + 1)));
    }
    assertEquals(2, new Executable(Optimiser.plan(rows)).words.registers);
  }
}
