package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import java.util.IdentityHashMap;
import java.util.Objects;

/** What text calls a mask's planes, lanes and groups: they are numbered in order of appearance. */
public final class Names {
  private final Arguments arguments;
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();

  /** Names some operands. */
  public Names(Arguments arguments) {
    this.arguments = arguments;
    for (Term leaf : arguments.leaves()) {
      if (!(leaf instanceof Term.Range
          || leaf instanceof Term.Test
          || leaf instanceof Term.KnownFlags)) {
        String kind =
            leaf instanceof Term.Members ? "plane" : leaf instanceof Term.Group ? "planes" : "lane";
        names.put(Arguments.identity(leaf), kind + (names.size() + 1));
      }
    }
  }

  String of(Term leaf) {
    return Objects.requireNonNull(
        names.get(leaf instanceof Term.KnownFlags known ? known.lane() : Arguments.identity(leaf)));
  }

  String text(Condition condition) {
    return condition.text(lane -> of(new Term.Known(lane)));
  }

  /**
   * Returns an identifier for the set of rows in a slot. One past the last is a terminal's lane.
   */
  public String variable(int slot) {
    if (slot >= arguments.leaves().size()) {
      return "valid" + (slot - arguments.leaves().size() + 1);
    }
    Term leaf = arguments.leaves().get(slot);
    return of(leaf)
        + (leaf instanceof Term.Known || leaf instanceof Term.KnownFlags ? "Valid" : "");
  }

  /** Returns the text of a leaf of the mask's plan. */
  public String describe(Expr leaf) {
    if (leaf.op() == Op.PREDICATE) {
      return text(arguments.condition(leaf.test()));
    }
    Term term = arguments.leaves().get(leaf.slot());
    if (term instanceof Term.Range range) {
      return "range(%s, %s)".formatted(range.lo(), range.hi());
    }
    return term instanceof Term.Group group
        ? group.call(group.planes().length + " planes")
        : variable(leaf.slot());
  }
}
