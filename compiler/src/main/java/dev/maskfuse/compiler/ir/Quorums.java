package dev.maskfuse.compiler.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * Builds "at least k of these" from AND and OR, by counting or with a sorting network. That needs
 * no complement, so it holds where operands are unknown too: a row is true if enough are true, and
 * false if too few could be.
 */
public final class Quorums {
  /** The most operands. A network takes n log² n operators. */
  public static final int MAX_OPERANDS = 1_024;

  /** Up to this k, or this near to all, counting takes fewer operators than sorting. */
  private static final int MAX_COUNTED = 16;

  private Quorums() {}

  /**
   * Returns the rows that are in at least k of some operands. It reaches every operand, so that all
   * are checked.
   */
  public static Expr atLeast(long k, List<Expr> operands) {
    if (k <= 0) {
      return Expr.of(Op.OR, Expr.ALL, Expr.of(Op.OR, operands));
    }
    if (k > operands.size()) {
      return Expr.of(Op.AND, Expr.NONE, Expr.of(Op.AND, operands));
    }
    if (k == 1 || k == operands.size()) {
      return Expr.of(k == 1 ? Op.OR : Op.AND, operands);
    }
    int missing = operands.size() + 1 - (int) k;
    if (Math.min(k, missing) > MAX_COUNTED) {
      return sorted(operands).get((int) k - 1);
    }
    return k <= missing
        ? count(operands, (int) k, Op.OR, Op.AND).get((int) k - 1)
        : count(operands, missing, Op.AND, Op.OR).get(missing - 1);
  }

  /**
   * Returns the first few that {@link #sorted} would, by adding the counts of two halves. With the
   * operators swapped it returns the last few, in reverse.
   */
  private static List<Expr> count(List<Expr> operands, int limit, Op either, Op both) {
    if (operands.size() == 1) {
      return operands;
    }
    List<Expr> left = count(operands.subList(0, operands.size() / 2), limit, either, both);
    List<Expr> right =
        count(operands.subList(operands.size() / 2, operands.size()), limit, either, both);
    List<Expr> counts = new ArrayList<>();
    for (int total = 1; total <= Math.min(limit, operands.size()); total++) {
      List<Expr> ways = new ArrayList<>();
      for (int i = Math.max(0, total - right.size()); i <= Math.min(total, left.size()); i++) {
        ways.add(
            i == 0
                ? right.get(total - 1)
                : i == total
                    ? left.get(i - 1)
                    : Expr.of(both, left.get(i - 1), right.get(total - i - 1)));
      }
      counts.add(Expr.of(either, ways));
    }
    return counts;
  }

  /**
   * Returns the rows that are in at least one, those in at least two, and so on, by Batcher's merge
   * exchange.
   */
  public static List<Expr> sorted(List<Expr> operands) {
    List<Expr> wires = new ArrayList<>(operands);
    int top = Integer.highestOneBit(Math.max(0, wires.size() - 1));
    for (int bit = top; bit > 0; bit /= 2) {
      exchange(wires, bit, 0, bit);
      for (int reach = top; reach > bit; reach /= 2) {
        exchange(wires, bit, bit, reach - bit);
      }
    }
    return wires;
  }

  /** Orders each wire whose index has some value in a bit with the one at a distance after it. */
  private static void exchange(List<Expr> wires, int bit, int value, int distance) {
    for (int i = 0; i + distance < wires.size(); i++) {
      if ((i & bit) == value) {
        List<Expr> pair = List.of(wires.get(i), wires.get(i + distance));
        wires.set(i, Expr.of(Op.OR, pair));
        wires.set(i + distance, Expr.of(Op.AND, pair));
      }
    }
  }
}
