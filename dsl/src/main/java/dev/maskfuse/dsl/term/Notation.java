package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Writes a mask as the calls that build it, without recursion. A compound part that is used twice
 * becomes a variable, so the text grows linearly with the graph.
 */
public final class Notation {
  private final Names names;
  private final IdentityHashMap<Term, String> variables = new IdentityHashMap<>();
  private final StringBuilder text = new StringBuilder();

  private Notation(Names names) {
    this.names = names;
  }

  /** Returns the text of a mask. */
  public static String of(Term root, Names names) {
    return new Notation(names).write(root);
  }

  private String write(Term root) {
    List<Term> parts = Graphs.postOrder(root, Term::operands);
    IdentityHashMap<Term, Integer> uses = new IdentityHashMap<>();
    parts.forEach(part -> part.operands().forEach(used -> uses.merge(used, 1, Integer::sum)));
    for (Term part : parts) {
      if (!part.operands().isEmpty() && uses.getOrDefault(part, 0) > 1) {
        String variable = "mask" + (variables.size() + 1);
        text.append("Mask ").append(variable).append(" = ");
        append(part);
        text.append("; ");
        variables.put(part, variable);
      }
    }
    append(root);
    return text.toString();
  }

  private void append(Term root) {
    Deque<Object> pending = new ArrayDeque<>(List.of(asMask(root)));
    while (!pending.isEmpty()) {
      Object piece = pending.removeLast();
      if (piece instanceof Term term && !variables.containsKey(term)) {
        List<Object> pieces = new ArrayList<>(pieces(term));
        Collections.reverse(pieces);
        pending.addAll(pieces);
      } else {
        text.append(piece instanceof Term term ? variables.get(term) : piece);
      }
    }
  }

  /** A plane or a lane is an argument as it stands, but starts a chain only through a call. */
  private Object asMask(Term term) {
    return term instanceof Term.Members || term instanceof Term.Flags
        ? "where(" + names.of(term) + ")"
        : term;
  }

  /** Returns the strings and the terms that make up the text of a term. */
  private List<?> pieces(Term term) {
    if (term instanceof Term.Link link) {
      String method = link.negated() ? "andNot" : link.op().name().toLowerCase(Locale.ROOT);
      return List.of(asMask(link.chain()), "." + method + "(", link.argument(), ")");
    }
    if (term instanceof Term.Junction junction) {
      return call(junction.op() == Op.AND ? "allOf" : "anyOf", junction.operands());
    }
    if (term instanceof Term.Quorum quorum) {
      return call(
          "atLeastOf", Stream.concat(Stream.of(quorum.k()), quorum.operands().stream()).toList());
    }
    if (term instanceof Term.Group group) {
      return List.of(group.call(names.of(group)));
    }
    if (term instanceof Term.Range range) {
      return List.of(Calls.text("range", Calls.literal(range.lo()), range.hi()));
    }
    if (term instanceof Term.Unary not) {
      if (not.operand() instanceof Term.Known known) {
        return call("isNull", List.of(names.of(known)));
      }
      // Only isNotTrue makes an IS_TRUE.
      return not.operand() instanceof Term.Unary inner && inner.op() == Op.IS_TRUE
          ? call(
              isEitherValue(inner.operand()) ? "isNull" : "isNotTrue",
              isEitherValue(inner.operand())
                  ? inner.operand().operands().subList(0, 1)
                  : inner.operands())
          : call("not", not.operands());
    }
    if (term instanceof Term.Known known) {
      return call("isNotNull", List.of(names.of(known)));
    }
    return List.of(term instanceof Term.Test test ? names.text(test.condition()) : names.of(term));
  }

  /** Returns whether a term is {@code anyOf(lane, not(lane))}. */
  private static boolean isEitherValue(Term term) {
    return term instanceof Term.Junction either
        && either.op() == Op.OR
        && either.terms().length == 2
        && either.terms()[0] instanceof Term.Flags flags
        && either.terms()[1] instanceof Term.Unary not
        && not.operand() instanceof Term.Flags same
        && Arguments.identity(flags) == Arguments.identity(same);
  }

  private static List<Object> call(String method, List<?> arguments) {
    List<Object> pieces = new ArrayList<>(List.of(method + "("));
    for (Object argument : arguments) {
      pieces.addAll(pieces.size() == 1 ? List.of(argument) : List.of(", ", argument));
    }
    pieces.add(")");
    return pieces;
  }
}
