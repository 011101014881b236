package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Leaves;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.List;

/**
 * The sets of rows that a plan reads, numbered from zero. Many planes under one AND or OR become
 * one input, which costs nothing where they are absent.
 */
final class Inputs {
  /** Fewer planes are quicker as terms of their own; see {@code UnionBench}. */
  private static final int MIN_GROUP = 17;

  private record Group(boolean intersection, List<Integer> slots) {}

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
    if (operands.size() < MIN_GROUP || (node.op() != Op.AND && node.op() != Op.OR)) {
      return node.withChildren(operands);
    }
    List<Expr> rest = new ArrayList<>(operands);
    for (Op form : List.of(Op.PLANE, Op.NOT)) {
      List<Integer> slots =
          rest.stream().filter(term -> is(form, term)).map(term -> plane(term).slot()).toList();
      if (slots.size() >= MIN_GROUP) {
        rest.removeIf(term -> is(form, term));
        Expr leaf = leaves.get(Op.PLANE, ~groups.size());
        groups.add(new Group((node.op() == Op.AND) == (form == Op.PLANE), slots));
        rest.add(0, form == Op.NOT ? Expr.of(Op.NOT, leaf) : leaf);
      }
    }
    return node.withChildren(rest);
  }

  /** Groups are not grouped again, which would let their nesting grow without bound. */
  private static boolean is(Op form, Expr term) {
    return term.op() == form && plane(term).op() == Op.PLANE && plane(term).slot() >= 0;
  }

  private static Expr plane(Expr term) {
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
    Operand[] operands = group.slots.stream().map(arguments::open).toArray(Operand[]::new);
    return group.intersection ? Operand.allOf(operands, length) : Operand.anyOf(operands, length);
  }
}
