package dev.maskfuse.dsl.interpret;

import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Collector;
import dev.maskfuse.runtime.kernel.Groups;
import dev.maskfuse.runtime.kernel.Reductions;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.function.Consumer;

/** Passes each batch that has rows to a terminal that reads their values. */
final class LaneWalk extends Walk {
  private final Consumer<long[]> terminal;

  private LaneWalk(Evaluator rows, Consumer<long[]> terminal) {
    super(rows);
    this.terminal = terminal;
  }

  private static void walk(Evaluator rows, Consumer<long[]> terminal) {
    new LaneWalk(rows, candidates -> terminal.accept(rows.sift(candidates))).run();
  }

  /** Returns the result of a terminal that takes lanes, or anything if it has none. */
  static Object result(Terminal terminal, Evaluator rows, Object[] given) {
    if (terminal == Terminal.SUM) {
      return sum(rows, (ValueLane) given[0]);
    }
    if (terminal == Terminal.MIN || terminal == Terminal.MAX) {
      return extreme(rows, (ValueLane) given[0], terminal == Terminal.MAX);
    }
    group(terminal, rows, given);
    return given;
  }

  /** Passes each batch to a collector, and returns that. */
  static <C extends Collector> C collect(Evaluator rows, C collector) {
    Sieve sieve = rows.sieve;
    new LaneWalk(
            rows,
            sieve == null
                ? words -> collector.add(rows.batch, words)
                : words -> collector.add(rows.batch, sieve, words))
        .run();
    return collector;
  }

  private static Object sum(Evaluator rows, ValueLane lane) {
    Batch batch = rows.batch;
    if (lane instanceof DoubleLane doubles) {
      walk(rows, words -> Reductions.sum(doubles, batch, words));
      return Reductions.doubleSum(batch);
    }
    Sieve sieve = rows.sieve;
    if (sieve == null) {
      walk(rows, words -> Reductions.sum((IntegerLane) lane, batch, words));
    } else {
      new LaneWalk(rows, candidates -> Reductions.sum((IntegerLane) lane, batch, sieve, candidates))
          .run();
    }
    return Reductions.longSum(batch, "values");
  }

  private static Object extreme(Evaluator rows, ValueLane lane, boolean greatest) {
    Batch batch = rows.batch;
    walk(
        rows,
        greatest
            ? words -> Reductions.max(lane, batch, words)
            : words -> Reductions.min(lane, batch, words));
    if (lane instanceof IntLane) {
      return Reductions.intExtreme(batch, greatest);
    }
    return lane instanceof LongLane
        ? Reductions.longExtreme(batch, greatest)
        : Reductions.doubleExtreme(batch, greatest);
  }

  private static void group(Terminal terminal, Evaluator rows, Object[] given) {
    IntLane keys = (IntLane) given[0];
    if (terminal == Terminal.COUNT_BY) {
      long[] counts = (long[]) given[1];
      Groups.clear(counts, "counts");
      walk(rows, words -> Groups.count(keys, "keys", counts, rows.batch, words));
    } else if (given[1] instanceof DoubleLane values) {
      sumDoubles(rows, keys, values, given);
    } else {
      sumIntegers(rows, keys, (IntegerLane) given[1], given);
      Groups.checkSums(rows.batch, "values");
    }
  }

  private static void sumIntegers(
      Evaluator rows, IntLane keys, IntegerLane values, Object[] given) {
    long[] sums = (long[]) given[2];
    if (given.length > 3 && given[3] instanceof long[] counts) {
      Groups.clear(sums, "sums", counts, "counts");
      walk(rows, words -> Groups.sum(keys, "keys", values, sums, counts, rows.batch, words));
    } else {
      Groups.clear(sums, "sums");
      walk(rows, words -> Groups.sum(keys, "keys", values, sums, rows.batch, words));
    }
  }

  private static void sumDoubles(Evaluator rows, IntLane keys, DoubleLane values, Object[] given) {
    double[] sums = (double[]) given[2];
    if (given.length > 3 && given[3] instanceof long[] counts) {
      Groups.clear(sums, "sums", counts, "counts");
      walk(rows, words -> Groups.sum(keys, "keys", values, sums, counts, rows.batch, words));
    } else {
      Groups.clear(sums, "sums");
      walk(rows, words -> Groups.sum(keys, "keys", values, sums, rows.batch, words));
    }
  }

  @Override
  void take(long start, int shift, long may, long must) {
    visit(start, shift, may);
  }

  @Override
  void pick(long start) {
    rows.pick(start, false);
  }

  @Override
  void take(long[] candidates) {
    terminal.accept(candidates);
  }
}
