package dev.maskfuse.dsl.interpret;

import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Fold;

/** Folds a lane's values a span at a time, in the order that kernels do; see {@link Fold}. */
final class Folder implements OrderedWalk.Step {
  private final Fold fold;
  private final ValueLane lane;
  private long earlier;
  private long span;

  private Folder(Fold fold, ValueLane lane) {
    this.fold = fold;
    this.lane = lane;
    earlier = fold.start();
  }

  /** Returns the result of {@code sum}, {@code min} or {@code max} on an opened lane. */
  static Object result(Terminal terminal, Evaluator rows, ValueLane lane) {
    if (terminal == Terminal.SUM && lane instanceof DoubleLane) {
      return Double.longBitsToDouble(pass(Fold.SUM_DOUBLE, rows, lane));
    }
    Fold fold = Fold.valueOf(terminal.name());
    long state = pass(fold, rows, lane);
    boolean unsure = lane instanceof LongLane && fold.isUnsure(state);
    if (fold == Fold.SUM) {
      return unsure
          ? Fold.exactSum(pass(Fold.SUM_HIGH, rows, lane), pass(Fold.SUM_LOW, rows, lane))
          : state;
    }
    if (unsure) {
      Fold exact = fold == Fold.MIN ? Fold.EXACT_MIN : Fold.EXACT_MAX;
      return exact.toLong(pass(exact, rows, lane));
    }
    return lane instanceof IntLane
        ? fold.toInt(state)
        : lane instanceof LongLane ? fold.toLong(state) : fold.toDouble(state);
  }

  private static long pass(Fold fold, Evaluator rows, ValueLane lane) {
    Folder folder = new Folder(fold, lane);
    long state = OrderedWalk.words(rows, fold.start(), folder);
    return fold.merge(folder.earlier, state);
  }

  @Override
  public long next(long state, long row, long word) {
    if (row >>> Blocks.GROUP != span) {
      earlier = fold.merge(earlier, state);
      state = fold.start();
      span = row >>> Blocks.GROUP;
    }
    if (lane instanceof IntLane ints) {
      return fold.add(state, ints, row, word);
    }
    return lane instanceof LongLane longs
        ? fold.add(state, longs, row, word)
        : fold.add(state, (DoubleLane) lane, row, word);
  }
}
