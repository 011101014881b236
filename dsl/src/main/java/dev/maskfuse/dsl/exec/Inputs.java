package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The sets of rows that a plan reads, numbered from zero. Many planes under one AND or OR, or many
 * ranges under any one operator, become one input, which costs nothing where they are absent.
 */
final class Inputs {
  /** Fewer planes are quicker as terms of their own; see {@code WideBench}. */
  private static final int MIN_GROUP = 17;

  /** An operator on the planes, or the ranges, in some slots. */
  private record Group(Op operator, Op kind, List<Integer> slots) {}

  /** The plan, with each PLANE leaf's slot being the number of an input. */
  final Plan plan;

  /** By input, its slot among the arguments, or the complement of its index among the groups. */
  private final int[] sources;

  private final List<Group> groups = new ArrayList<>();

  Inputs(Plan optimised) {
    Leaves leaves = new Leaves();
    Expr grouped = optimised.rows().fold((node, operands) -> group(node, operands, leaves));
    List<Integer> found = new ArrayList<>();
    Expr numbered =
        grouped.fold(
            (node, operands) -> {
              if (node.op() != Op.PLANE) {
                return node.withChildren(operands);
              }
              found.add(node.slot());
              return leaves.get(Op.PLANE, found.size() - 1);
            });
    plan = new Plan(numbered, optimised.bounds(), optimised.rules());
    sources = found.stream().mapToInt(Integer::intValue).toArray();
  }

  private Expr group(Expr node, List<Expr> operands, Leaves leaves) {
    Op operator = node.op();
    if (operands.size() < MIN_GROUP || !operator.isAssociative()) {
      return node.withChildren(operands);
    }
    List<Expr> rest = new ArrayList<>(operands);
    for (Op kind : operator == Op.XOR ? List.of(Op.RANGE) : List.of(Op.PLANE, Op.RANGE)) {
      for (boolean negated : List.of(false, true)) {
        Predicate<Expr> member = term -> (term.op() == Op.NOT) == negated && is(kind, leaf(term));
        List<Integer> slots = rest.stream().filter(member).map(term -> leaf(term).slot()).toList();
        if (slots.size() >= MIN_GROUP) {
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

  int size() {
    return sources.length;
  }

  Operand open(int input, Arguments arguments, long length) {
    int source = sources[input];
    if (source >= 0) {
      return arguments.open(source);
    }
    Group group = groups.get(~source);
    if (group.kind == Op.RANGE) {
      return Operand.of(RangeSweep.rows(group.operator, group.slots, arguments, length), "ranges");
    }
    Operand[] operands = group.slots.stream().map(arguments::open).toArray(Operand[]::new);
    return group.operator == Op.AND
        ? Operand.allOf(operands, length)
        : Operand.anyOf(operands, length);
  }
}
