package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.internal.combine.GroupOutputs;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.ObjIntConsumer;

/** Adds up the pieces' grouped totals, and writes the caller's arrays only if all succeed. */
final class GroupTotals {
  private final long[][] outputs;
  private final long[][] totals;
  private final Deque<long[][]> idle = new ArrayDeque<>();

  private GroupTotals(long[]... outputs) {
    this.outputs = outputs;
    this.totals = new long[outputs.length][outputs[0].length];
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

  /** Lends each piece zeroed arrays, one for each output. Only running pieces hold any. */
  void run(Workers workers, int pieces, ObjIntConsumer<long[][]> piece) {
    workers.forEach(
        pieces,
        i -> {
          long[][] part = borrow();
          piece.accept(part, i);
          add(part);
        });
    for (int i = 0; i < outputs.length; i++) {
      System.arraycopy(totals[i], 0, outputs[i], 0, groups());
    }
  }

  private synchronized long[][] borrow() {
    return idle.isEmpty() ? new long[outputs.length][groups()] : idle.pop();
  }

  private synchronized void add(long[][] part) {
    for (int i = 0; i < totals.length; i++) {
      for (int key = 0; key < part[i].length; key++) {
        totals[i][key] = Math.addExact(totals[i][key], part[i][key]);
      }
      Arrays.fill(part[i], 0);
    }
    idle.push(part);
  }
}
