package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.Region;
import dev.maskfuse.runtime.kernel.RowsOutput;

/** Writes rows to an output. Where they are just one plane's, it passes on that plane's blocks. */
final class KeepWalk extends Walk implements Walk.Copier {
  private final RowsOutput output;

  KeepWalk(Evaluator rows, RowsOutput output) {
    super(rows);
    this.output = output;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    output.addChildren(start, shift, must);
    visit(start, shift, may & ~must, this);
  }

  @Override
  void take(long[] candidates) {
    output.add(batch, rows.sift(candidates));
  }

  @Override
  public void copy(Region block, long children, long start, int shift) {
    output.copy(block, children, start, shift);
  }
}
