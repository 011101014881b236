package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;

/** Reads the members of an operand in order, skipping its uniform blocks. */
public final class OperandReader {
  private OperandReader() {}

  /** Sends every member to {@code sink}. */
  public static void read(Operand rows, RowSink sink) {
    read(rows, 0, rows.length(), sink);
  }

  /** Sends the members of {@code [lo, hi)} to {@code sink}. */
  public static void read(Operand rows, long lo, long hi, RowSink sink) {
    feed(lo, hi, sink).read((Node) rows.top(), -1L, 0, Blocks.rootShift(rows.length()));
  }

  /** Returns a reader that sends the members of {@code [lo, hi)} to {@code sink}. */
  public static RowFeed feed(long lo, long hi, RowSink sink) {
    return new RowFeed(lo, hi) {
      @Override
      protected void addRun(long from, long to) {
        sink.addRun(from, to);
      }

      @Override
      protected void addWord(long row, long word) {
        sink.addWord(row, word);
      }
    };
  }
}
