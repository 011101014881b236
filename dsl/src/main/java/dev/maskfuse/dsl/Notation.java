package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Calls;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.exec.Condition;
import dev.maskfuse.dsl.exec.PlaneGroup;
import dev.maskfuse.runtime.BoolLane;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/**
 * Writes a mask as the calls that build it, without recursion. A compound part that is used twice
 * becomes a variable, so the text grows linearly with the graph.
 */
final class Notation {
  private final Function<Object, String> names;
  private final IdentityHashMap<Object, String> variables = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Integer> uses = new IdentityHashMap<>();
  private final StringBuilder text = new StringBuilder();

  private Notation(Function<Object, String> names) {
    this.names = names;
  }

  /** Returns the text of a mask, given the names of its operands. */
  static String of(Mask root, Function<Object, String> names) {
    return new Notation(names).write(root);
  }

  private String write(Mask root) {
    List<Object> parts = Graphs.<Object>postOrder(root, Mask::operandsOf);
    parts.forEach(part -> Mask.operandsOf(part).forEach(used -> uses.merge(used, 1, Integer::sum)));
    for (Object part : parts) {
      if (part instanceof Mask mask && mask.operandCount() > 0 && isShared(mask)) {
        String variable = "mask" + (variables.size() + 1);
        text.append("Mask ").append(variable).append(" = ");
        append(mask);
        text.append("; ");
        variables.put(mask, variable);
      }
    }
    append(root);
    return text.toString();
  }

  private boolean isShared(Mask mask) {
    return uses.getOrDefault(mask, 0) > 1;
  }

  private void append(Mask root) {
    Deque<Object> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Object piece = pending.pop();
      if (variables.containsKey(piece)) {
        text.append(variables.get(piece));
      } else if (piece instanceof Mask mask) {
        List<Object> pieces = pieces(mask);
        for (int i = pieces.size() - 1; i >= 0; i--) {
          pending.push(pieces.get(i));
        }
      } else {
        text.append(piece instanceof String plain ? plain : names.apply(piece));
      }
    }
  }

  /** Returns the strings and the operands that make up the text of a mask. */
  private List<Object> pieces(Mask mask) {
    return switch (mask.term) {
      case RANGE -> {
        Bindings.Range range = (Bindings.Range) mask.first;
        yield call("range", List.of(Calls.literal(range.lo()), Calls.literal(range.hi())));
      }
      case PREDICATE -> {
        Condition condition = (Condition) mask.first;
        yield List.of(condition.text().apply(names.apply(condition.lane())));
      }
      case SET -> call(((PlaneGroup) mask.first).factory(), List.of(mask.first));
      case WHERE -> call("where", List.of(mask.first));
      case NOT -> complement(mask.first);
      case AND -> chain(mask, "and");
      case AND_NOT -> chain(mask, "andNot");
      case OR -> chain(mask, "or");
      case XOR -> chain(mask, "xor");
      case IS_TRUE -> throw new AssertionError("Only isNotTrue makes this term");
    };
  }

  private static List<Object> complement(Object operand) {
    if (operand instanceof Mask mask && mask.term == Term.IS_TRUE) {
      return mask.first instanceof Mask either && isEitherValue(either)
          ? call("isNull", List.of(((Mask) either.first).first))
          : call("isNotTrue", List.of(mask.first));
    }
    return operand instanceof Mask mask
            && mask.term == Term.SET
            && !(mask.first instanceof PlaneGroup)
        ? call("isNull", List.of(mask.first))
        : call("not", List.of(operand));
  }

  /** Returns whether a mask is {@code anyOf(lane, not(lane))}. */
  @SuppressWarnings("ReferenceEquality") // Operands are told apart by identity.
  private static boolean isEitherValue(Mask mask) {
    return mask.term == Term.OR
        && mask.first instanceof Mask first
        && first.first instanceof BoolLane lane
        && first.term == Term.OR
        && mask.second instanceof Mask second
        && second.term == Term.NOT
        && second.first == lane;
  }

  /**
   * A short list is held as a chain of calls on its first operand, and is written as a list again.
   */
  private List<Object> chain(Mask last, String method) {
    Deque<Object> operands = new ArrayDeque<>();
    Mask link = last;
    while (link.second != null
        && operands.size() < Combiner.MAX_CHAINED
        && link.first instanceof Mask previous
        && previous.term == last.term
        && !isShared(previous)) {
      operands.push(link.second);
      link = previous;
    }
    if (link.second != null) {
      return List.of(last.first, "." + method + "(", last.operand(1), ")");
    }
    List<Object> all = Mask.operandsOf(link);
    all.addAll(operands);
    return call(last.term == Term.AND ? "allOf" : "anyOf", all);
  }

  private static List<Object> call(String method, List<Object> arguments) {
    List<Object> pieces = new ArrayList<>(List.of(method + "("));
    for (Object argument : arguments) {
      pieces.addAll(pieces.size() == 1 ? List.of(argument) : List.of(", ", argument));
    }
    pieces.add(")");
    return pieces;
  }
}
