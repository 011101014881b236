package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.processor.model.Code;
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
  Map<Conditions.Leaf, String> leaves(Expr root) {
    Map<Expr, Set<String>> ways = new HashMap<>(Map.of(root, Set.of(Conditions.ALWAYS)));
    Map<Conditions.Leaf, String> leaves = new HashMap<>();
    List<Expr> order = root.postOrder();
    for (int at = order.size() - 1; at >= 0; at--) {
      Expr node = order.get(at);
      if (node.op() == Op.PLANE && source(node).kind() == Evaluation.Kind.FLAG) {
        continue;
      }
      String reached = join(Op.OR, List.copyOf(Objects.requireNonNull(ways.get(node))), "used");
      if (node.isLeaf() && !reached.equals(Conditions.ALWAYS)) {
        leaves.put(Conditions.Leaf.of(node), reached);
      }
      Optional<Choices.Gate> gate = program.choices.gate(node);
      for (int i = 0; i < node.children().size(); i++) {
        String way = reached;
        if (gate.isPresent() && i == 1) {
          String flag = source(gate.get().flag()).variable();
          way = join(Op.AND, List.of(reached, gate.get().when() ? flag : not(flag)), "used");
        }
        ways.computeIfAbsent(node.children().get(i), child -> new LinkedHashSet<>()).add(way);
      }
    }
    return leaves;
  }

  /** Returns when the rows beyond every range are selected, given that no plane takes part. */
  String unbounded(Expr root) {
    return root.fold(
        (node, operands) ->
            switch (node.op()) {
              case ALL -> Conditions.ALWAYS;
              case NOT -> not(operands.get(0));
              case IS_TRUE -> operands.get(0);
              case AND, OR, XOR -> join(node.op(), operands, "unbounded");
              case PLANE ->
                  switch (source(node).kind()) {
                    case FLAG -> source(node).variable();
                    case ALL_OF -> Conditions.ALWAYS;
                    default -> Conditions.NEVER;
                  };
              default -> Conditions.NEVER;
            });
  }

  private Evaluation.Source source(Expr plane) {
    return program.slots.source(plane);
  }

  private static String not(String term) {
    return switch (term) {
      case Conditions.ALWAYS -> Conditions.NEVER;
      case Conditions.NEVER -> Conditions.ALWAYS;
      default -> term.startsWith("!") ? term.substring(1) : "!" + term;
    };
  }

  /** Returns a constant, a variable or its negation. */
  private String join(Op op, List<String> terms, String name) {
    String identity = op == Op.AND ? Conditions.ALWAYS : Conditions.NEVER;
    List<String> kept = terms.stream().filter(term -> !term.equals(identity)).toList();
    if (op != Op.XOR
        && (kept.contains(not(identity)) || kept.stream().anyMatch(t -> kept.contains(not(t))))) {
      return not(identity);
    }
    if (kept.stream().allMatch(Conditions.ALWAYS::equals)) {
      return kept.size() % 2 == 0 ? identity : Conditions.ALWAYS;
    }
    if (kept.size() == 1) {
      return kept.get(0);
    }
    String code = String.join(op == Op.AND ? " && " : op == Op.OR ? " || " : " ^ ", kept);
    return program.steps.declare(program.typing.yes.type(), name, Code.of(code)).name();
  }
}
