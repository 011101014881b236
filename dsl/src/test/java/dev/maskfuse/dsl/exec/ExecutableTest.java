package dev.maskfuse.dsl.exec;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Leaves;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Optimiser;
import org.junit.jupiter.api.Test;

class ExecutableTest {
  @Test
  void aDifferenceIsCountedFromItsFirstPlane() {
    Leaves leaves = new Leaves();
    Expr rows = Expr.of(Op.AND, Expr.of(Op.NOT, leaves.get(Op.PLANE, 0)), leaves.get(Op.PLANE, 1));
    assertArrayEquals(new int[] {1}, new Executable(Optimiser.plan(rows)).sum.planes);
  }
}
