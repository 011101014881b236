package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Objects;

/** Turns pieces of a set into its maximal runs. */
public final class RunJoiner implements RowSink {
  private final RunConsumer action;
  private long start;
  private long end;

  /** Sends runs to {@code action}. */
  public RunJoiner(RunConsumer action) {
    this.action = Objects.requireNonNull(action, "action");
  }

  @Override
  public void addRun(long from, long to) {
    if (from != end) {
      finish();
      start = from;
    }
    end = to;
  }

  @Override
  public void addWord(long row, long word) {
    while (word != 0) {
      int from = Long.numberOfTrailingZeros(word);
      int to = from + Blocks.stretch(word, from);
      addRun(row + from, row + to);
      word = Blocks.from(word, to);
    }
  }

  /** Sends the last run, which the next piece could otherwise have extended. */
  public void finish() {
    if (start < end) {
      action.accept(start, end);
    }
  }
}
