package dev.maskfuse.dsl.interpret;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Op;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An expression on summaries, as gates that are all ANDs, so that evaluating it takes no branch.
 *
 * <p>A term has two registers: the children in which it may be true, and those in which it may be
 * false. A <em>reference</em> is the index of the first, and flipping its low bit complements the
 * term. The inputs come first, then the constants and the gates.
 */
final class Circuit {
  /** The reference for no rows. The next pair is the sieve's. */
  private final int none;

  private final int rows;

  /** Two references for each gate. */
  private int[] gates = new int[32];

  private int size;

  Circuit(Expr expression, Tables tables) {
    none = 2 * (tables.window + 1);
    Map<Expr, Integer> references = new HashMap<>();
    for (Expr node : expression.postOrder()) {
      references.put(
          node,
          node.isLeaf()
              ? leaf(node, tables)
              : add(node.op(), Graphs.lookUp(node.children(), references)));
    }
    rows = Objects.requireNonNull(references.get(expression));
  }

  private int leaf(Expr leaf, Tables tables) {
    if (leaf.op() == Op.NONE || leaf.op() == Op.ALL) {
      return leaf.op() == Op.NONE ? none : none ^ 1;
    }
    return leaf.op() == Op.SIEVE ? none + 2 : 2 * tables.input(leaf);
  }

  private int add(Op op, List<Integer> operands) {
    int x = operands.get(0);
    for (int y : operands.subList(1, operands.size())) {
      x = op == Op.AND ? and(x, y) : op == Op.OR ? or(x, y) : or(and(x, y ^ 1), and(x ^ 1, y));
    }
    return op == Op.NOT ? x ^ 1 : x;
  }

  private int and(int x, int y) {
    if (size == gates.length) {
      gates = Arrays.copyOf(gates, 2 * size);
    }
    gates[size++] = x;
    gates[size++] = y;
    return none + 2 + size;
  }

  private int or(int x, int y) {
    return and(x ^ 1, y ^ 1) ^ 1;
  }

  long[] newRegisters() {
    long[] registers = new long[none + 4 + size];
    registers[none + 1] = -1L;
    return registers;
  }

  void setSieve(long[] registers, long may, long must) {
    registers[none + 2] = may;
    registers[none + 3] = ~must;
  }

  /** Returns the children that may hold a row, given the inputs. */
  long may(long[] registers) {
    int[] references = gates;
    // The JIT compiler's set-up for a counted loop would cost more than a few gates do.
    for (int at = 0, target = none + 4; at != size; ) {
      int x = references[at++];
      int y = references[at++];
      registers[target++] = registers[x] & registers[y];
      registers[target++] = registers[x ^ 1] | registers[y ^ 1];
    }
    return registers[rows];
  }

  /** Returns the children that hold only rows, after {@link #may}. */
  long must(long[] registers) {
    return ~registers[rows ^ 1];
  }
}
