package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.RunOutput;
import java.util.Objects;

/** Turns pieces of a set into its maximal runs. */
public final class RunJoiner implements RowSink {
  private final RunConsumer action;
  private long pending = RunOutput.NONE;

  /** Sends runs to {@code action}. */
  public RunJoiner(RunConsumer action) {
    this.action = Objects.requireNonNull(action, "action");
  }

  @Override
  public void addRun(long start, long end) {
    pending = RunOutput.addRun(pending, action, start, end);
  }

  @Override
  public void addWord(long row, long word) {
    pending = RunOutput.addWord(pending, action, row, word);
  }

  /** Sends the last run, which the next piece could otherwise have extended. */
  public void finish() {
    RunOutput.finish(pending, action);
  }
}
