package dev.maskfuse.dsl.exec;

import java.util.ArrayList;
import dev.maskfuse.dsl.ir.Expr;
import java.util.stream.IntStream;
import java.util.List;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Plan;
/**
 * A plan as numbered steps, each after the steps that it reads. It is immutable and holds no
 * operand.
 *
 * <p>NOT is not a step. A <em>reference</em> is a step's number shifted left by one, with the low
 * bit set for its complement.
 */
public final class Program {
  final Op[] ops;
  final int[] slots;

  /** Each step's references. */
  final int[][] inputs;

  /** The reference for the whole expression. */
  final int result;

  /** The steps that are planes. */
  final int[] planes;

  /** The slots of the ranges that bound the loop. */
  final int[] bounds;

  final Plan.Shape shape;
  final boolean unbounded;

  /** Lays out a plan. */
  public Program(Plan plan) {
    List<Expr> steps = new ArrayList<>();
    List<int[]> stepInputs = new ArrayList<>();
    result =
        plan.rows()
            .<Integer>fold(
                (node, references) -> {
                  if (node.op() == Op.NOT) {
                    return references.get(0) ^ 1;
                  }
                  steps.add(node);
                  stepInputs.add(references.stream().mapToInt(Integer::intValue).toArray());
                  return (steps.size() - 1) << 1;
                });
    ops = steps.stream().map(Expr::op).toArray(Op[]::new);
    slots = steps.stream().mapToInt(Expr::slot).toArray();
    inputs = stepInputs.toArray(int[][]::new);
    planes = IntStream.range(0, ops.length).filter(step -> ops[step] == Op.PLANE).toArray();
    bounds = plan.bounds().stream().mapToInt(Expr::slot).toArray();
    shape = plan.shape();
    unbounded = plan.isUnbounded();
  }

  static int step(int reference) {
    return reference >> 1;
  }

  /** Returns the word that, XORed with a step's value, gives the reference's. */
  static long sign(int reference) {
    return -(long) (reference & 1);
  }
}
