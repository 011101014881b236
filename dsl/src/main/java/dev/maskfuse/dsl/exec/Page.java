package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.Objects;

/** Fills the caller's array with rows. */
abstract class Page implements WordTerminal.Action {
  private final int capacity;
  int size;

  private Page(int capacity) {
    this.capacity = capacity;
  }

  static Page ofRows(long[] out) {
    return new Page(Objects.requireNonNull(out, "out").length) {
      @Override
      public void accept(long row, long word) {
        size = RowOutput.addRows(out, size, row, word);
      }

      @Override
      public void acceptRun(long start, long end) {
        size = RowOutput.addRun(out, size, start, end);
      }
    };
  }

  static Page ofOffsets(int[] out, long from) {
    return new Page(Objects.requireNonNull(out, "out").length) {
      @Override
      public void accept(long row, long word) {
        size = RowOutput.addOffsets(out, size, from, row, word);
      }

      @Override
      public void acceptRun(long start, long end) {
        size = RowOutput.addOffsetRun(out, size, from, start, end);
      }
    };
  }

  @Override
  public final boolean isDone() {
    return size == capacity;
  }
}
