package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Quorums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Splits a mask into its operands and its <em>spelling</em>: the steps of a stack machine that
 * builds its expression over the operands' slots. Masks of one spelling have one plan.
 */
public final class Spelling {
  /** Up to this many terms, a mask is read as a tree, and a shared part is read again. */
  private static final int MAX_TREE = 256;

  /** The step that pushes the result of an earlier step again. No mask has this kind of node. */
  private static final Op RECALL = Op.WINDOW;

  /**
   * The step of a {@link Term.Quorum}, likewise. Its detail is the number of operands, plus k times
   * the stride.
   */
  private static final Op QUORUM = Op.SIEVE;

  private static final int STRIDE = Quorums.MAX_OPERANDS + 1;

  private final Arguments arguments;
  private int[] code;
  private int size;

  /** Reads a mask that has so many terms, counting a shared one at each use. */
  public Spelling(Term root, int terms) {
    code = new int[Math.min(terms, MAX_TREE) + 4];
    arguments = new Arguments(Math.min(terms, MAX_TREE));
    if (terms <= MAX_TREE) {
      writeTree(root);
    } else {
      writeGraph(root);
    }
  }

  /** Returns the steps, which hold no operand. */
  public Key key() {
    return new Key(code, size);
  }

  /** Returns the operands by slot. */
  public Arguments arguments() {
    return arguments;
  }

  /** Planes are most of the terms, and this much the JIT compiler can inline in the recursion. */
  private void writeTree(Term term) {
    if (term instanceof Term.Members members) {
      add(Op.PLANE, arguments.slot(members, members.plane()));
    } else {
      writeBranch(term);
    }
  }

  private void writeBranch(Term term) {
    if (term instanceof Term.Link link) {
      writeTree(link.chain());
      writeTree(link.argument());
    } else if (term instanceof Term.Junction junction) {
      for (Term operand : junction.terms()) {
        writeTree(operand);
      }
    } else if (term instanceof Term.Unary unary) {
      writeTree(unary.operand());
    } else if (term instanceof Term.Quorum) {
      term.operands().forEach(this::writeTree);
    }
    write(term);
  }

  private void writeGraph(Term root) {
    IdentityHashMap<Term, Integer> steps = new IdentityHashMap<>();
    for (Term term : Graphs.postOrder(root, Term::operands)) {
      Graphs.lookUp(term.operands(), steps).forEach(step -> add(RECALL, step));
      write(term);
      steps.put(term, size - 1);
    }
  }

  /** Writes a term whose operands are on the stack. */
  private void write(Term term) {
    if (term instanceof Term.Link link) {
      if (link.negated()) {
        add(Op.NOT, 1);
      }
      add(link.op(), 2);
    } else if (term instanceof Term.Junction junction) {
      add(junction.op(), junction.terms().length);
    } else if (term instanceof Term.Unary unary) {
      add(unary.op(), 1);
    } else if (term instanceof Term.Quorum quorum) {
      int operands = quorum.terms().length;
      add(QUORUM, operands + STRIDE * Math.max(0, Math.min(operands + 1, quorum.k())));
    } else if (term instanceof Term.Test test) {
      write(new Term.Known(test.condition().lane()));
      if (test.condition() instanceof Condition.Pair pair) {
        write(new Term.Known(pair.other()));
        add(Op.AND, 2);
      }
      add(
          Op.PREDICATE,
          arguments.slot(term) * LaneTest.Kind.ALL.size() + test.condition().kind().code());
    } else if (term instanceof Term.Flags flags) {
      add(Op.PLANE, arguments.slot(term));
      add(Op.PLANE, arguments.validity(flags));
      add(Op.NULLABLE, 2);
    } else {
      add(term instanceof Term.Range ? Op.RANGE : Op.PLANE, arguments.slot(term));
    }
  }

  private void add(Op op, int detail) {
    if (size == code.length) {
      code = Arrays.copyOf(code, 2 * size);
    }
    code[size++] = op.code(detail);
  }

  /** Runs the steps of a key. */
  public static Expr expression(Key key) {
    Leaves leaves = new Leaves();
    List<Expr> stack = new ArrayList<>();
    List<Expr> results = new ArrayList<>();
    for (int step = 0; step < key.size(); step++) {
      Op op = Op.of(key.at(step));
      int detail = Op.detail(key.at(step));
      Expr result;
      if (op == Op.PLANE || op == Op.RANGE) {
        result = leaves.get(op, detail);
      } else if (op == Op.PREDICATE) {
        List<LaneTest.Kind> kinds = LaneTest.Kind.ALL;
        Expr validity = stack.remove(stack.size() - 1);
        int lane = (validity.isLeaf() ? validity : validity.children().get(0)).slot();
        result =
            leaves.nullable(
                new LaneTest(
                    lane, kinds.get(detail % kinds.size()), List.of(detail / kinds.size())),
                validity);
      } else if (op == RECALL) {
        result = results.get(detail);
      } else {
        List<Expr> operands =
            stack.subList(stack.size() - (op == QUORUM ? detail % STRIDE : detail), stack.size());
        result = op == QUORUM ? Quorums.atLeast(detail / STRIDE, operands) : Expr.of(op, operands);
        operands.clear();
      }
      stack.add(result);
      results.add(result);
    }
    return results.get(key.size() - 1);
  }
}
