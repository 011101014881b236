package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.kernel.WordOutput;

/** Writes rows to the caller's words. */
final class KeepIntoWalk extends Walk {
  private final long[] output;
  private final long length;

  KeepIntoWalk(Evaluator rows, long[] output, long length) {
    super(rows);
    this.output = output;
    this.length = length;
  }

  @Override
  void take(long start, int shift, long may, long must) {
    WordOutput.fill(output, length, start, shift, may, must);
    visit(start, shift, may & ~must);
  }

  @Override
  void take(long[] candidates) {
    WordOutput.write(output, length, batch, rows.sift(candidates));
  }

  /** Every word is written. */
  @Override
  void pick(long start) {}
}
