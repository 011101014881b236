package dev.maskfuse.processor.model;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.dsl.plan.Plan;
import java.util.List;
import java.util.Optional;

/**
 * One terminal call.
 *
 * @param terminal which terminal
 * @param lanes the lanes passed to it
 * @param arguments the arrays passed to it
 * @param source the rows that the kernel counts, seeks or writes, before optimisation
 * @param plan the same rows after it
 * @param planes by slot, where each set of rows comes from
 * @param ranges by slot, the ends of each range
 * @param predicates by slot, the arguments of each predicate
 */
public record Evaluation(
    Terminal terminal,
    List<Lane> lanes,
    List<String> arguments,
    Expr source,
    Plan plan,
    List<Source> planes,
    List<Range> ranges,
    List<Argument> predicates) {

  /**
   * A set of rows that a variable gives.
   *
   * @param variable a plane or a lane
   * @param validity whether the rows are the lane's that are not null, rather than its values
   * @param name what the kernel calls the set
   */
  public record Source(String variable, boolean validity, String name) {}

  /** The ends of a range, each a variable or a constant. */
  public record Range(Code lo, Code hi) {}

  /** Returns the leaves of one kind that must be checked: those of the source. */
  public List<Expr> checked(Op kind) {
    return source.postOrder().stream().filter(node -> node.op() == kind).toList();
  }

  /** Returns how to count from stored counts, if this is a count and its kernel would fit. */
  public Optional<Overlap> overlap() {
    return terminal == Terminal.COUNT && plan.shape() == Plan.Shape.GENERAL
        ? Overlap.of(plan).filter(KernelSize::fits)
        : Optional.empty();
  }

  /** Returns where a PLANE leaf comes from. */
  public Source sourceOf(Expr plane) {
    return planes.get(plane.slot());
  }

  /** Returns how the program spells a leaf. */
  public String describe(Expr leaf) {
    if (leaf.op() == Op.PREDICATE) {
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
