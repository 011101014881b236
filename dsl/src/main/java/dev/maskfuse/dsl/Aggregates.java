package dev.maskfuse.dsl;

import dev.maskfuse.dsl.exec.Call;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.kernel.Fold;
import dev.maskfuse.runtime.kernel.Groups;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The aggregates of a call whose mask has left out the lanes' nulls; see {@link Mask}. */
final class Aggregates {
  private Aggregates() {}

  static long sum(Call call, IntLane values) {
    return call.fold(Fold.SUM, values);
  }

  static long sum(Call call, LongLane values) {
    long sum = call.fold(Fold.SUM, values);
    return Fold.SUM.isUnsure(sum)
        ? Fold.exactSum(call.fold(Fold.SUM_HIGH, values), call.fold(Fold.SUM_LOW, values))
        : sum;
  }

  static double sum(Call call, DoubleLane values) {
    return Double.longBitsToDouble(call.fold(Fold.SUM_DOUBLE, values));
  }

  static OptionalInt extreme(Call call, Fold fold, IntLane values) {
    return fold.toInt(call.fold(fold, values));
  }

  static OptionalLong extreme(Call call, Fold fold, LongLane values) {
    long state = call.fold(fold, values);
    Fold exact = fold == Fold.MIN ? Fold.EXACT_MIN : Fold.EXACT_MAX;
    return fold.isUnsure(state) ? exact.toLong(call.fold(exact, values)) : fold.toLong(state);
  }

  static OptionalDouble extreme(Call call, Fold fold, DoubleLane values) {
    return fold.toDouble(call.fold(fold, values));
  }

  static void countBy(Call call, IntLane keys, long[] counts) {
    Groups.clear(counts, "counts");
    call.forEachWord((row, word) -> Groups.count(keys, counts, row, word));
  }

  static void sumBy(Call call, IntLane keys, IntLane values, long[] sums) {
    Groups.clear(sums, "sums");
    call.forEachWord((row, word) -> Groups.sum(keys, values, sums, row, word));
  }

  static void sumBy(Call call, IntLane keys, IntLane values, long[] sums, long[] counts) {
    Groups.clear(sums, "sums", counts, "counts");
    call.forEachWord((row, word) -> Groups.sum(keys, values, sums, counts, row, word));
  }
}
