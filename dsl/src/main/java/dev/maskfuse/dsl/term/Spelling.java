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
 *
 * <p>A step is a <em>detail</em>, such as a slot or a number of operands, above a <em>kind</em>:
 * the ordinal of the {@link Op} whose node it pushes, or {@link #RECALL} or {@link #QUORUM}.
 */
@SuppressWarnings("EnumOrdinal") // Spellings never leave the process.
public final class Spelling {
  /** Up to this many terms, a mask is read as a tree, and a shared part is read again. */
  private static final int MAX_TREE = 256;

  private static final Op[] OPS = Op.values();

  /** The kind of step that pushes again the result of the step that its detail numbers. */
  private static final int RECALL = OPS.length;

  /** The kind for a {@link Term.Quorum}: its detail is its operands, plus k times the stride. */
  private static final int QUORUM = RECALL + 1;

  private static final int STRIDE = Quorums.MAX_OPERANDS + 1;

  private static final int KIND_BITS = 4;

  static {
    assert QUORUM < 1 << KIND_BITS;
  }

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
    add(op.ordinal(), detail);
  }

  private void add(int kind, int detail) {
    if (size == code.length) {
      code = Arrays.copyOf(code, 2 * size);
    }
    code[size++] = detail << KIND_BITS | kind;
  }

  /** Runs the steps of a key. */
  public static Expr expression(Key key) {
    Leaves leaves = new Leaves();
    List<Expr> stack = new ArrayList<>();
    List<Expr> results = new ArrayList<>();
    for (int step = 0; step < key.size(); step++) {
      int kind = key.at(step) & ((1 << KIND_BITS) - 1);
      int detail = key.at(step) >>> KIND_BITS;
      Expr result;
      if (kind == RECALL) {
        result = results.get(detail);
      } else if (kind == QUORUM) {
        result = Quorums.atLeast(detail / STRIDE, pop(stack, detail % STRIDE));
      } else {
        result =
            switch (OPS[kind]) {
              case PLANE, RANGE -> leaves.get(OPS[kind], detail);
              case PREDICATE -> predicate(detail, stack.remove(stack.size() - 1), leaves);
              default -> Expr.of(OPS[kind], pop(stack, detail));
            };
      }
      stack.add(result);
      results.add(result);
    }
    return results.get(key.size() - 1);
  }

  private static Expr predicate(int detail, Expr validity, Leaves leaves) {
    List<LaneTest.Kind> kinds = LaneTest.Kind.ALL;
    int lane = (validity.isLeaf() ? validity : validity.children().get(0)).slot();
    return leaves.nullable(
        new LaneTest(lane, kinds.get(detail % kinds.size()), List.of(detail / kinds.size())),
        validity);
  }

  private static List<Expr> pop(List<Expr> stack, int operands) {
    List<Expr> top = stack.subList(stack.size() - operands, stack.size());
    List<Expr> popped = List.copyOf(top);
    top.clear();
    return popped;
  }
}
