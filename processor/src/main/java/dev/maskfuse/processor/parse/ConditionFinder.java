package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Condition;
import dev.maskfuse.processor.model.Conditions;
import dev.maskfuse.processor.model.Evaluation;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Works out the {@link Conditions} of one terminal, declaring any variables that they need. */
final class ConditionFinder {
  private final Program program;

  ConditionFinder(Program program) {
    this.program = program;
  }

  /** Returns when each leaf is reached from the root through open gates. */
  Map<Conditions.Leaf, Condition> leaves(Expr root) {
    Map<Expr, Set<Condition>> ways = new HashMap<>(Map.of(root, Set.of(Condition.ALWAYS)));
    Map<Conditions.Leaf, Condition> leaves = new HashMap<>();
    List<Expr> order = root.postOrder();
    for (int at = order.size() - 1; at >= 0; at--) {
      Expr node = order.get(at);
      if (node.op() == Op.PLANE && source(node).kind() == Evaluation.Kind.FLAG) {
        continue;
      }
      Condition reached = join(Op.OR, List.copyOf(Objects.requireNonNull(ways.get(node))), "used");
      if (node.isLeaf() && !reached.equals(Condition.ALWAYS)) {
        leaves.put(Conditions.Leaf.of(node), reached);
      }
      Optional<Choices.Gate> gate = program.choices.gate(node);
      for (int i = 0; i < node.children().size(); i++) {
        Condition way = reached;
        if (gate.isPresent() && i == 1) {
          String flag = source(gate.get().flag()).variable();
          way = join(Op.AND, List.of(reached, Condition.of(flag, gate.get().when())), "used");
        }
        ways.computeIfAbsent(node.children().get(i), child -> new LinkedHashSet<>()).add(way);
      }
    }
    return leaves;
  }

  /** Returns when the rows beyond every range are selected, given that no plane takes part. */
  Condition unbounded(Expr root) {
    return root.fold(
        (node, operands) ->
            switch (node.op()) {
              case ALL -> Condition.ALWAYS;
              case NOT -> operands.get(0).not();
              case IS_TRUE -> operands.get(0);
              case AND, OR, XOR -> join(node.op(), operands, "unbounded");
              case PLANE ->
                  switch (source(node).kind()) {
                    case FLAG -> Condition.of(source(node).variable(), true);
                    case ALL_OF -> Condition.ALWAYS;
                    default -> Condition.NEVER;
                  };
              default -> Condition.NEVER;
            });
  }

  private Evaluation.Source source(Expr plane) {
    return program.slots.source(plane);
  }

  /** Declares a variable for the result, unless that is a constant or one of the terms. */
  private Condition join(Op op, List<Condition> terms, String name) {
    Condition identity = op == Op.AND ? Condition.ALWAYS : Condition.NEVER;
    List<Condition> kept = terms.stream().filter(term -> !term.equals(identity)).toList();
    if (op != Op.XOR
        && (kept.contains(identity.not())
            || kept.stream().map(Condition::not).anyMatch(kept::contains))) {
      return identity.not();
    }
    if (kept.stream().allMatch(Condition.ALWAYS::equals)) {
      return kept.size() % 2 == 0 ? identity : Condition.ALWAYS;
    }
    if (kept.size() == 1) {
      return kept.get(0);
    }
    String operator = op == Op.AND ? " && " : op == Op.OR ? " || " : " ^ ";
    Code code = Code.join(operator, kept.stream().map(Condition::code).toList());
    return Condition.of(program.steps.declare(program.typing.yes.type(), name, code).name(), true);
  }
}
