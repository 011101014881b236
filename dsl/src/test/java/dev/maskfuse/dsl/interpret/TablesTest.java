package dev.maskfuse.dsl.interpret;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Optimiser;
import org.junit.jupiter.api.Test;

class TablesTest {
  private final Leaves leaves = new Leaves();

  private Expr plane(int slot) {
    return leaves.get(Op.PLANE, slot);
  }

  private static int registers(Expr rows, int planes) {
    return new Tables(Optimiser.plan(rows), planes, 0).words.registers;
  }

  @Test
  void aLongChainNeedsOneRegister() {
    Expr rows = plane(0);
    for (int slot = 1; slot < 500; slot++) {
      rows = Expr.of(slot % 2 == 0 ? Op.AND : Op.XOR, plane(slot), rows);
    }
    assertEquals(1, registers(rows, 500));
  }

  @Test
  void aSharedTermFreesItsRegisterAfterItsLastUse() {
    Expr rows = plane(0);
    for (int slot = 1; slot < 100; slot += 2) {
      rows =
          Expr.of(
              Op.XOR, Expr.of(Op.AND, rows, plane(slot)), Expr.of(Op.OR, rows, plane(slot + 1)));
    }
    assertEquals(2, registers(rows, 101));
  }
}
