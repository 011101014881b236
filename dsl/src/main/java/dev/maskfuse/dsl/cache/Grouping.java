package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.dsl.term.Arguments;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes one operand of many planes under one AND or OR, or of many ranges under any one operator.
 * It costs nothing where they are absent, and masks that differ in their number share a shape.
 */
final class Grouping {
  /** An operator on the planes, or the ranges, in some slots. */
  record Group(Op operator, Op kind, List<Integer> slots) {
    Operand open(Arguments arguments, long length) {
      if (kind == Op.RANGE) {
        return Operand.of(
            RangeSweep.rows(operator, slots.stream().map(arguments::range).toList(), length),
            "ranges");
      }
      Operand[] operands = slots.stream().map(arguments::open).toArray(Operand[]::new);
      return operator == Op.AND ? Operand.allOf(operands, length) : Operand.anyOf(operands, length);
    }
  }

  private final Leaves leaves = new Leaves();
  private final List<Group> groups;

  private Grouping(List<Group> groups) {
    this.groups = groups;
  }

  /** Adds a plan's groups to a list. Each becomes a plane, whose slot is its index's complement. */
  static Plan of(Plan plan, List<Group> groups) {
    return new Plan(plan.rows().fold(new Grouping(groups)::group), plan.bounds(), plan.rules());
  }

  private Expr group(Expr node, List<Expr> operands) {
    Op operator = node.op();
    if (operands.size() < Call.MIN_GROUP || !operator.isAssociative()) {
      return node.withChildren(operands);
    }
    List<Expr> rest = new ArrayList<>(operands);
    for (Op kind : operator == Op.XOR ? List.of(Op.RANGE) : List.of(Op.PLANE, Op.RANGE)) {
      for (boolean negated : List.of(false, true)) {
        Predicate<Expr> member = term -> (term.op() == Op.NOT) == negated && is(kind, leaf(term));
        List<Integer> slots = rest.stream().filter(member).map(term -> leaf(term).slot()).toList();
        if (slots.size() >= Call.MIN_GROUP) {
          rest.removeIf(member);
          Expr leaf = leaves.get(Op.PLANE, ~groups.size());
          groups.add(new Group(negated ? dual(operator) : operator, kind, slots));
          boolean complemented = negated && (operator != Op.XOR || slots.size() % 2 == 1);
          rest.add(0, complemented ? Expr.of(Op.NOT, leaf) : leaf);
        }
      }
    }
    return node.withChildren(rest);
  }

  private static Op dual(Op operator) {
    return operator == Op.AND ? Op.OR : operator == Op.OR ? Op.AND : operator;
  }

  /** Groups are not grouped again, which would let their nesting grow without bound. */
  private static boolean is(Op kind, Expr leaf) {
    return leaf.op() == kind && leaf.slot() >= 0;
  }

  private static Expr leaf(Expr term) {
    return term.op() == Op.NOT ? term.children().get(0) : term;
  }
}
