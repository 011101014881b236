package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Quorums;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads {@code atLeastOf}. A k that is not a literal chooses among the outputs of the network,
 * under flags.
 */
final class QuorumParser {
  private final Program program;

  QuorumParser(Program program) {
    this.program = program;
  }

  Value parse(Call call) {
    Code k = program.masks.number(call, 0, "k").code();
    if (call.spread() && call.arguments().size() - 1 > Quorums.MAX_OPERANDS) {
      return program.errors.report(
          call.tree(), Problem.TOO_LARGE, "Pass atLeastOf its planes in an array");
    }
    Optional<Expr> rows =
        call.spread()
            ? program.masks.operands(call, 1).map(operands -> listed(k, operands))
            : program
                .masks
                .planes(call, 1)
                .map(planes -> Expr.of(Op.OR, suffices(0, k), program.slots.quorum(k, planes)));
    return rows.<Value>map(Value.Rows::new).orElse(Value.INVALID);
  }

  private Expr listed(Code k, List<Expr> operands) {
    if (isLiteral(k)) {
      return Quorums.atLeast(Long.parseLong(k.text()), operands);
    }
    List<Expr> ways = new ArrayList<>(List.of(suffices(0, k)));
    for (Expr reached : Quorums.sorted(operands)) {
      ways.add(Expr.of(Op.AND, suffices(ways.size(), k), reached));
    }
    return Expr.of(Op.OR, ways);
  }

  private static boolean isLiteral(Code k) {
    return k.text().matches("\\d+");
  }

  /** Returns every row if so many operands are enough, and otherwise none. */
  private Expr suffices(int operands, Code k) {
    if (isLiteral(k)) {
      return Long.parseLong(k.text()) <= operands ? Expr.ALL : Expr.NONE;
    }
    return program.slots.flag(
        program
            .steps
            .declare(program.typing.yes.type(), "enoughWith" + operands, k.then(" <= " + operands))
            .name());
  }
}
