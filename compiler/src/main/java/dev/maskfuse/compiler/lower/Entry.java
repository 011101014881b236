package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The place from which a walk starts, in the caller's code.
 *
 * @param names those of the caller's variables
 * @param root returns the call on the root block, given the rows to walk and the terminal's own
 *     arguments
 */
record Entry(
    Job job,
    Job.Range bounds,
    Identifiers names,
    Statements code,
    BiFunction<Job.Range, List<?>, Value> root) {
  /** The most leaves whose sketches are tested: more are seldom all apart. */
  private static final int MAX_SKETCHES = 16;

  Value walk(Object... arguments) {
    return root.apply(bounds, List.of(arguments));
  }

  Value.Local declare(String role, Value value) {
    return code.declare(names.local(value.type(), role), value);
  }

  /**
   * Declares the classes of rows in which the operands' sketches meet, unless they nearly always
   * would. Where there are none, there is no need to walk.
   *
   * @param rows where the walk has work to do
   * @param summed the planes that must store their counts for that to be so
   */
  Optional<Value> meeting(Expr rows, List<Expr> summed) {
    if (leaves(rows) > MAX_SKETCHES || planesOfEachRow(rows) < 2) {
      return Optional.empty();
    }
    Value classes =
        rows.fold(
            (node, operands) ->
                switch (node.op()) {
                  case PLANE -> job.operand(node).call("sketch");
                  case AND -> Value.join(Operator.AND, operands);
                  case OR, XOR -> Value.join(Operator.OR, operands);
                  default -> Value.all();
                });
    for (Expr plane : summed) {
      classes = classes.or(job.operand(plane).call("counted").not());
    }
    return Optional.of(declare("meeting", classes));
  }

  /** Counts a shared term at each use, up to one past the limit. */
  private static int leaves(Expr rows) {
    return rows.fold((node, operands) -> Math.min(MAX_SKETCHES + 1, Math.max(1, sum(operands))));
  }

  /** Returns the fewest planes that a row can be a member of. */
  private static int planesOfEachRow(Expr rows) {
    return rows.fold(
        (node, operands) ->
            switch (node.op()) {
              case PLANE -> 1;
              case AND -> sum(operands);
              case OR, XOR -> Collections.min(operands);
              default -> 0;
            });
  }

  private static int sum(List<Integer> numbers) {
    return numbers.stream().mapToInt(Integer::intValue).sum();
  }
}
