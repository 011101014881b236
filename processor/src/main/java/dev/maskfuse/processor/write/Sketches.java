package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.processor.model.KernelSize;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes the test on operands' sketches that can spare a call its walk. */
final class Sketches {
  private Sketches() {}

  /**
   * Returns the classes of rows in which a walk has work, unless there would nearly always be some.
   *
   * @param rows where the walk has work to do
   * @param summed the planes that must store their counts for that to be so
   */
  static Optional<CodeBlock> meeting(
      Expr rows, List<Expr> summed, Function<Expr, CodeBlock> operand) {
    if (!KernelSize.fitsSketches(rows) || !needsTwoPlanes(rows)) {
      return Optional.empty();
    }
    Bits classes =
        rows.fold(
            (node, operands) ->
                switch (node.op()) {
                  case PLANE -> Bits.of(CodeBlock.of("$L.sketch()", operand.apply(node)));
                  case AND -> Bits.join(Op.AND, operands);
                  case OR, XOR -> Bits.join(Op.OR, operands);
                  default -> Bits.constant(Op.ALL);
                });
    for (Expr plane : summed) {
      classes = classes.or(Bits.of(CodeBlock.of("$L.counted()", operand.apply(plane))).not());
    }
    return Optional.of(classes.code());
  }

  /** Returns whether every row is a member of at least two planes. */
  private static boolean needsTwoPlanes(Expr rows) {
    int least =
        rows.fold(
            (node, operands) ->
                switch (node.op()) {
                  case PLANE -> 1;
                  case AND -> operands.stream().mapToInt(Integer::intValue).sum();
                  case OR, XOR -> Collections.min(operands);
                  default -> 0;
                });
    return least >= 2;
  }
}
