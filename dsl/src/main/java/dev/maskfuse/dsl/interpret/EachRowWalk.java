package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Region;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.function.LongConsumer;

/** Passes each row to an action. */
final class EachRowWalk extends Walk implements Walk.Copier {
  private final LongConsumer action;

  EachRowWalk(Evaluator rows, LongConsumer action) {
    super(rows);
    this.action = action;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    visit(start, shift, may, this);
  }

  @Override
  void pick(long start) {
    rows.pick(start, false);
  }

  @Override
  void take(long[] candidates) {
    RowOutput.forEach(action, batch, rows.sift(candidates));
  }

  @Override
  public void copy(Region block, long children, long start, int shift) {
    RowOutput.forEach(action, batch, block, children, start, shift);
  }
}
