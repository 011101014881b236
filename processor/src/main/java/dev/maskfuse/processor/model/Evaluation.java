package dev.maskfuse.processor.model;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Printer;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Plan;
import java.util.List;
import java.util.Optional;

/**
 * One terminal call.
 *
 * @param terminal which terminal
 * @param lanes the lanes passed to it
 * @param numbers the numbers passed to it, other than a window, each a variable or a constant
 * @param arguments the arrays and callbacks passed to it, or the keys of its groups
 * @param totals the aggregates passed to it
 * @param source the rows that the kernel counts, seeks or writes, before optimisation
 * @param plan the same rows after it
 * @param planes by slot, where each set of rows comes from
 * @param ranges by slot, the ends of each range
 * @param predicates by slot, the arguments of each predicate
 * @param conditions when its parts take part
 */
public record Evaluation(
    Terminal terminal,
    List<LaneVariable> lanes,
    List<Code> numbers,
    List<String> arguments,
    List<Total> totals,
    Expr source,
    Plan plan,
    List<Source> planes,
    List<Range> ranges,
    List<PredicateCall> predicates,
    Conditions conditions) {

  /**
   * A set of rows that a variable gives.
   *
   * @param variable a plane, a lane, an array of planes, or a boolean
   * @param kind which of its rows
   * @param name what the kernel calls the set
   * @param k in how many of the planes a row must be, for {@link Kind#AT_LEAST_OF}
   */
  public record Source(String variable, Kind kind, String name, Optional<Code> k) {}

  /**
   * An aggregate: the method that makes it, the variable of any lane, and any filter, optimised.
   */
  public record Total(String method, Optional<String> lane, Optional<Expr> filter) {}

  /** The ways to take rows from a variable. */
  public enum Kind {
    /** A plane's members, or the values of a boolean lane. */
    VALUES,
    /** The rows of a lane that are not null. */
    VALIDITY,
    ANY_OF,
    ALL_OF,
    AT_LEAST_OF,
    /** Every row if a boolean is true, and otherwise none. */
    FLAG;

    /** Returns whether the variable is one plane or one lane, and so has a length. */
    public boolean hasLength() {
      return this == VALUES || this == VALIDITY;
    }
  }

  /** The ends of a range, each a variable or a constant. */
  public record Range(Code lo, Code hi) {}

  /** Returns the leaves of one kind that must be checked: those of the source. */
  public List<Expr> checked(Op kind) {
    return source.postOrder().stream().filter(node -> node.op() == kind).toList();
  }

  /** Returns the sets of rows that must be checked. */
  public List<Source> sources() {
    return checked(Op.PLANE).stream().map(this::sourceOf).filter(s -> s.kind != Kind.FLAG).toList();
  }

  /** Returns whether a PLANE leaf gives the length on every call. */
  public boolean givesLength(Expr plane) {
    return sourceOf(plane).kind.hasLength() && conditions.of(plane).equals(Condition.ALWAYS);
  }

  /** Returns lines that show the plan. */
  public List<String> explain() {
    // The last operand of an aggregation's source is there only to be checked.
    Expr shown = terminal == Terminal.AGGREGATE ? source.children().get(0) : source;
    return plan.describe(Printer.print(shown, this::describe), this::describe);
  }

  /** Returns where a PLANE leaf comes from. */
  public Source sourceOf(Expr plane) {
    return planes.get(plane.slot());
  }

  /** Returns how the program spells a leaf. */
  private String describe(Expr leaf) {
    if (leaf.op() == Op.PREDICATE) {
      if (leaf.test().kind() == LaneTest.Kind.ONE_OF) {
        List<PredicateCall> equalities =
            leaf.test().arguments().stream().map(predicates::get).toList();
        List<Code> values = equalities.stream().map(each -> each.values().get(0)).toList();
        return new PredicateCall(equalities.get(0).lane(), "in", values).text();
      }
      List<String> calls =
          leaf.test().arguments().stream().map(slot -> predicates.get(slot).text()).toList();
      return calls.size() == 1 ? calls.get(0) : "[" + String.join(" & ", calls) + "]";
    }
    if (leaf.op() == Op.RANGE) {
      Range range = ranges.get(leaf.slot());
      return "range(%s, %s)".formatted(range.lo.text(), range.hi.text());
    }
    return planes.get(leaf.slot()).name;
  }
}
