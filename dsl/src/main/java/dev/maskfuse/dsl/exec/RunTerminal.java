package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.RunOutput;

/** Passes on maximal runs. A full block is one piece, so the work follows runs and not rows. */
final class RunTerminal extends Terminal {
  private final RunConsumer action;
  private long pending = RunOutput.NONE;

  private RunTerminal(Frame frame, RunConsumer action) {
    super(frame);
    this.action = action;
  }

  static void forEachRun(Frame frame, RunConsumer action) {
    RunTerminal terminal = new RunTerminal(frame, action);
    terminal.run();
    RunOutput.finish(terminal.pending, action);
  }

  @Override
  long decide(long start, int shift, long may, long must) {
    if (must != -1L) {
      return may;
    }
    pending = RunOutput.addRun(pending, action, start, start + Blocks.rows(must, shift));
    return 0;
  }

  @Override
  void words(long start, long open, long[] words) {
    for (int j = 0; open != 0; open &= open - 1) {
      long row = start + 64L * Long.numberOfTrailingZeros(open);
      pending = RunOutput.addWord(pending, action, row, words[j++]);
    }
  }
}
