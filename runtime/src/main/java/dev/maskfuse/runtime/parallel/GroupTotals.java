package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.internal.bits.GroupOutputs;
import dev.maskfuse.runtime.internal.totals.Tally;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.ObjIntConsumer;

/**
 * Adds up the pieces' grouped totals, and writes the caller's arrays only if all succeed. The sums
 * are exact, so the order in which pieces finish cannot decide whether one overflows.
 */
final class GroupTotals {
  private final long[][] outputs;
  private final Tally[] totals;
  private final Deque<long[][]> idle = new ArrayDeque<>();

  private GroupTotals(long[]... outputs) {
    this.outputs = outputs;
    this.totals = new Tally[outputs.length];
  }

  static GroupTotals into(long[] output, String name) {
    return new GroupTotals(Objects.requireNonNull(output, name));
  }

  static GroupTotals into(long[] sums, long[] counts) {
    GroupOutputs.check(sums, "sums", counts, "counts");
    return new GroupTotals(sums, counts);
  }

  int groups() {
    return outputs[0].length;
  }

  /**
   * Totals some pieces from zero, and returns this. It lends each piece zeroed arrays, one for each
   * output, and only running pieces hold any.
   */
  GroupTotals collect(Workers workers, int pieces, ObjIntConsumer<long[][]> piece) {
    Arrays.setAll(totals, output -> Tally.ofIntegerSums(groups()));
    workers.forEach(
        pieces,
        i -> {
          long[][] part = borrow();
          piece.accept(part, i);
          add(part);
        });
    return this;
  }

  /**
   * Overwrites the outputs with what it has collected.
   *
   * @throws ArithmeticException if a total does not fit a long
   */
  void write() {
    for (Tally total : totals) {
      int key = total.firstOverflow();
      if (key >= 0) {
        throw new ArithmeticException("The sum under the key " + key + " does not fit a long");
      }
    }
    for (int i = 0; i < outputs.length; i++) {
      System.arraycopy(totals[i].values, 0, outputs[i], 0, groups());
    }
  }

  private synchronized long[][] borrow() {
    return idle.isEmpty() ? new long[outputs.length][groups()] : idle.pop();
  }

  private synchronized void add(long[][] part) {
    for (int i = 0; i < totals.length; i++) {
      totals[i].addToEach(part[i]);
      Arrays.fill(part[i], 0);
    }
    idle.push(part);
  }
}
