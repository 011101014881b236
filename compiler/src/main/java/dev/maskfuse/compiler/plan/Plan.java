package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Printer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An optimised expression.
 *
 * @param rows what to evaluate
 * @param bounds range leaves whose intersection limits the loop
 * @param rules the names of the rules that fired, in the order in which they first did
 */
public record Plan(Expr rows, List<Expr> bounds, List<String> rules) {

  /** The forms of plan, of which all but the last can be counted without a walk. */
  public enum Form {
    /** No rows. */
    EMPTY,
    /** Every row in the bounds. */
    RANGE,
    /** One plane's members in the bounds. */
    PLANE,
    /** The rows in the bounds that one plane lacks. */
    NOT_PLANE,
    /** Anything else. */
    GENERAL
  }

  /** Returns the form of this plan. */
  public Form form() {
    return switch (rows.op()) {
      case NONE -> Form.EMPTY;
      case ALL -> Form.RANGE;
      case PLANE -> Form.PLANE;
      case NOT -> rows.children().get(0).op() == Op.PLANE ? Form.NOT_PLANE : Form.GENERAL;
      default -> Form.GENERAL;
    };
  }

  /** Returns the rows within the bounds, as one expression. */
  public Expr bounded() {
    return Expr.of(Op.AND, Stream.concat(bounds.stream(), Stream.of(rows)).toList());
  }

  /** Returns the leaves of one kind that are still read, in order of appearance. */
  public List<Expr> leaves(Op kind) {
    return rows.postOrder().stream().filter(node -> node.op() == kind).toList();
  }

  /** Returns whether the rows beyond every operand are selected, so that the length matters. */
  public boolean isUnbounded() {
    return bounds.isEmpty()
        && rows.<Boolean>fold(
            (node, operands) ->
                switch (node.op()) {
                  case ALL -> true;
                  case NOT -> !operands.get(0);
                  case AND -> !operands.contains(false);
                  case OR -> operands.contains(true);
                  case XOR -> Collections.frequency(operands, true) % 2 == 1;
                  default -> false;
                });
  }

  /** Returns lines that show the source, the optimised expression, the bounds and the rules. */
  public List<String> describe(String source, Function<Expr, String> leafName) {
    List<String> lines = new ArrayList<>();
    lines.add("Source:    " + source);
    lines.add("Optimised: " + Printer.print(rows, leafName));
    if (!bounds.isEmpty()) {
      lines.add("Bounds:    " + bounds.stream().map(leafName).collect(Collectors.joining(" & ")));
    }
    lines.add("Rules:     " + (rules.isEmpty() ? "none" : String.join(", ", rules)));
    return lines;
  }
}
