package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Overlap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Expressions on summaries, as gates that all do the same thing, so that evaluating them takes no
 * branch. It is immutable and holds no operand.
 *
 * <p>A term has two registers: the children in which it may be true, and those in which it may be
 * false. A <em>reference</em> is the index of the first, and flipping its low bit complements the
 * term. The inputs come first, then the constants, the ranges and the gates. Every gate is an AND.
 */
final class Circuit {
  /** The reference for no rows. The next pair is for a predicate, which is never decided. */
  private final int none;

  /** The slots of the ranges. */
  final int[] ranges;

  /** Two references for each gate. */
  private final int[] gates;

  private final int firstGate;

  /** Where the gates for {@link #meet} end, and those for {@link #rows} begin. */
  private final int split;

  private final int meet;
  private final int rows;

  /** Lays out the rows, and where their planes meet; see {@link Overlap#where}. */
  Circuit(int inputs, Expr rowsExpr, Expr meetExpr) {
    none = 2 * inputs;
    List<Expr> rangeLeaves =
        rowsExpr.postOrder().stream().filter(node -> node.op() == Op.RANGE).toList();
    ranges = rangeLeaves.stream().mapToInt(Expr::slot).toArray();
    firstGate = rangeRegister(ranges.length);
    Layout layout = new Layout();
    rangeLeaves.forEach(leaf -> layout.ranges.put(leaf, rangeRegister(layout.ranges.size())));
    meet = meetExpr.fold(layout::add);
    split = layout.gates.size();
    rows = rowsExpr.fold(layout::add);
    gates = layout.gates.stream().mapToInt(Integer::intValue).toArray();
  }

  int rangeRegister(int index) {
    return none + 4 + 2 * index;
  }

  long[] newRegisters() {
    long[] registers = new long[firstGate + gates.length];
    registers[none + 1] = -1L;
    registers[none + 2] = -1L;
    registers[none + 3] = -1L;
    return registers;
  }

  /** Returns the children in which planes meet, given the inputs and the ranges. */
  long meet(long[] registers) {
    run(registers, 0, split);
    return registers[meet];
  }

  /** Returns the children that may hold a row, given the inputs and the ranges. */
  long may(long[] registers) {
    run(registers, split, gates.length);
    return registers[rows];
  }

  /** Returns the children that hold only rows, after {@link #may}. */
  long must(long[] registers) {
    return ~registers[rows ^ 1];
  }

  private void run(long[] registers, int from, int to) {
    int[] references = gates;
    // The JIT compiler's set-up for a counted loop would cost more than a few gates do.
    for (int at = from, target = firstGate + from; at != to; ) {
      int x = references[at++];
      int y = references[at++];
      registers[target++] = registers[x] & registers[y];
      registers[target++] = registers[x ^ 1] | registers[y ^ 1];
    }
  }

  private final class Layout {
    final List<Integer> gates = new ArrayList<>();
    final Map<Expr, Integer> ranges = new HashMap<>();

    int add(Expr node, List<Integer> operands) {
      return switch (node.op()) {
        case NONE -> none;
        case ALL -> none ^ 1;
        case PREDICATE -> none + 2;
        case PLANE -> 2 * node.slot();
        case RANGE -> Objects.requireNonNull(ranges.get(node));
        case NOT -> operands.get(0) ^ 1;
        case AND -> operands.stream().reduce(this::and).orElseThrow();
        case OR -> operands.stream().reduce(this::or).orElseThrow();
        case XOR ->
            operands.stream().reduce((x, y) -> or(and(x, y ^ 1), and(x ^ 1, y))).orElseThrow();
        case NULLABLE, IS_TRUE, GUARDED, WINDOW ->
            throw new AssertionError("A plan has no " + node.op());
      };
    }

    private int and(int x, int y) {
      gates.add(x);
      gates.add(y);
      return firstGate + gates.size() - 2;
    }

    private int or(int x, int y) {
      return and(x ^ 1, y ^ 1) ^ 1;
    }
  }
}
