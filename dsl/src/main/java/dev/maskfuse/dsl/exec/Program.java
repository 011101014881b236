package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An expression as numbered steps, each after the steps that it reads. It is immutable and holds no
 * operand.
 *
 * <p>NOT is not a step. A <em>reference</em> is a step's number shifted left by one, with the low
 * bit set for its complement.
 */
final class Program {
  final Op[] ops;
  final int[] slots;

  /** By step, its node. */
  final Expr[] nodes;

  /** Each step's references. */
  final int[][] inputs;

  /** The reference for the whole expression. */
  final int result;

  /** The slots of the planes that are read. */
  final int[] planes;

  Program(Expr rows) {
    List<Expr> steps = new ArrayList<>();
    List<int[]> stepInputs = new ArrayList<>();
    result =
        rows.<Integer>fold(
            (node, references) -> {
              if (node.op() == Op.NOT) {
                return references.get(0) ^ 1;
              }
              steps.add(node);
              stepInputs.add(references.stream().mapToInt(Integer::intValue).toArray());
              return (steps.size() - 1) << 1;
            });
    nodes = steps.toArray(Expr[]::new);
    ops = steps.stream().map(Expr::op).toArray(Op[]::new);
    slots = steps.stream().mapToInt(Expr::slot).toArray();
    inputs = stepInputs.toArray(int[][]::new);
    planes =
        IntStream.range(0, ops.length)
            .filter(step -> ops[step] == Op.PLANE)
            .map(step -> slots[step])
            .toArray();
  }

  static int step(int reference) {
    return reference >> 1;
  }

  /** Returns the word that, XORed with a step's value, gives the reference's. */
  static long sign(int reference) {
    return -(long) (reference & 1);
  }
}
