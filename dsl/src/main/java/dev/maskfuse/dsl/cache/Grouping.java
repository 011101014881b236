package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.dsl.term.Arguments;
import dev.maskfuse.runtime.internal.combine.TermUnion;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes one operand of many planes under one AND or OR, of many ranges under any one operator, or
 * of many short intersections under an OR. It costs nothing where they are absent, and masks that
 * differ in their number share a shape.
 */
final class Grouping {
  /** The most leaves in an intersection that joins a group. Each nests a call. */
  private static final int MAX_FACTORS = 16;

  /** Some leaves of a mask, as one operand. */
  sealed interface Group {
    Operand open(Arguments arguments, long length);
  }

  /** An operator on the planes, or the ranges, in some slots. */
  private record OfLeaves(Op operator, Op kind, List<Integer> slots) implements Group {
    @Override
    public Operand open(Arguments arguments, long length) {
      if (kind == Op.RANGE) {
        return Operand.of(
            RangeSweep.rows(operator, slots.stream().map(arguments::range).toList(), length),
            "ranges");
      }
      Operand[] operands = slots.stream().map(arguments::open).toArray(Operand[]::new);
      return operator == Op.AND ? Operand.allOf(operands, length) : Operand.anyOf(operands, length);
    }
  }

  private record Literal(Expr leaf, boolean complemented) {
    TermUnion.Factor open(Arguments arguments, long length) {
      return new TermUnion.Factor(
          leaf.op() == Op.PLANE
              ? arguments.open(leaf.slot())
              : new OfLeaves(Op.OR, Op.RANGE, List.of(leaf.slot())).open(arguments, length),
          complemented);
    }
  }

  /** A union of intersections. */
  private record OfTerms(List<List<Literal>> terms) implements Group {
    @Override
    public Operand open(Arguments arguments, long length) {
      TermUnion.Factor[][] opened = new TermUnion.Factor[terms.size()][];
      for (int term = 0; term < opened.length; term++) {
        List<Literal> literals = terms.get(term);
        opened[term] = new TermUnion.Factor[literals.size()];
        Arrays.setAll(opened[term], i -> literals.get(i).open(arguments, length));
      }
      return new TermUnion(opened, length);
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
      groupLeaves(operator, kind, false, rest);
      groupLeaves(operator, kind, true, rest);
    }
    if (operator != Op.XOR) {
      groupTerms(operator, rest);
    }
    return node.withChildren(rest);
  }

  private void groupLeaves(Op operator, Op kind, boolean negated, List<Expr> rest) {
    Predicate<Expr> member = term -> (term.op() == Op.NOT) == negated && is(kind, leaf(term));
    List<Integer> slots = rest.stream().filter(member).map(term -> leaf(term).slot()).toList();
    if (slots.size() >= Call.MIN_GROUP) {
      rest.removeIf(member);
      add(
          new OfLeaves(negated ? dual(operator) : operator, kind, slots),
          negated && (operator != Op.XOR || slots.size() % 2 == 1),
          rest);
    }
  }

  /** An AND of ORs is the complement of a union of intersections. */
  private void groupTerms(Op operator, List<Expr> rest) {
    List<List<Literal>> terms =
        rest.stream()
            .map(term -> literals(operator, term))
            .filter(term -> !term.isEmpty())
            .toList();
    if (terms.size() >= Call.MIN_GROUP) {
      rest.removeIf(term -> !literals(operator, term).isEmpty());
      add(new OfTerms(terms), operator == Op.AND, rest);
    }
  }

  /** Returns a term's literals, led by one that is not complemented, or none if it cannot join. */
  private static List<Literal> literals(Op operator, Expr term) {
    if (term.op() != dual(operator) || term.children().size() > MAX_FACTORS) {
      return List.of();
    }
    List<Literal> literals =
        term.children().stream()
            .map(child -> new Literal(leaf(child), (child.op() == Op.NOT) == (operator == Op.OR)))
            .sorted(Comparator.comparing(Literal::complemented))
            .toList();
    boolean plain =
        literals.stream().allMatch(each -> is(Op.PLANE, each.leaf) || is(Op.RANGE, each.leaf));
    return plain && !literals.get(0).complemented ? literals : List.of();
  }

  private void add(Group group, boolean complemented, List<Expr> rest) {
    Expr leaf = leaves.get(Op.PLANE, ~groups.size());
    groups.add(group);
    rest.add(0, complemented ? Expr.of(Op.NOT, leaf) : leaf);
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
