package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Fold;
import dev.maskfuse.runtime.kernel.Lanes;

/** Folds words a span at a time, in the order that kernels do. */
final class Folder implements WordTerminal.Action {
  private final Fold fold;
  private final ValueLane lane;
  private long total;
  private long span;
  private long state;

  Folder(Fold fold, ValueLane lane) {
    this.fold = fold;
    this.lane = Lanes.open(lane);
    total = fold.start();
    state = fold.start();
  }

  @Override
  public void accept(long row, long word) {
    if (row >>> Blocks.GROUP != span) {
      total = finish();
      state = fold.start();
      span = row >>> Blocks.GROUP;
    }
    if (lane instanceof IntLane ints) {
      state = fold.add(state, ints, row, word);
    } else if (lane instanceof LongLane longs) {
      state = fold.add(state, longs, row, word);
    } else {
      state = fold.add(state, (DoubleLane) lane, row, word);
    }
  }

  long finish() {
    return fold.merge(total, state);
  }
}
