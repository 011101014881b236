package dev.maskfuse.runtime.internal.adapter;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import dev.maskfuse.runtime.internal.bool.PlaneBits;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.nio.LongBuffer;

/**
 * Writes booleans straight into two buffers of zeros, which have a bit for each row from index 0.
 * Bits under nulls and past the length stay zero.
 */
public final class BitBuffers {
  private BitBuffers() {}

  /** Writes true for a plane's members, false for its other rows, and no nulls. */
  public static void write(Plane rows, LongBuffer values, LongBuffer valid) {
    writeColumn(new BoolColumn(new PlaneBits(rows), null), values, valid);
  }

  /** Writes a lane's true rows, and the rows that are not null. */
  public static void write(BoolLane lane, LongBuffer values, LongBuffer valid) {
    writeColumn(BoolColumn.of(lane), values, valid);
  }

  private static void writeColumn(BoolColumn column, LongBuffer values, LongBuffer valid) {
    column.values().read(0, column.length(), new Sink(values));
    column.validRows().read(0, column.length(), new Sink(valid));
    if (column.valid() != null) {
      for (int i = 0, words = Words.needed(column.length()); i < words; i++) {
        values.put(i, values.get(i) & valid.get(i));
      }
    }
  }

  private record Sink(LongBuffer words) implements RowSink {
    @Override
    public void addRun(long start, long end) {
      for (long row = start & -64; row < end; row += 64) {
        addWord(row, Ranges.word(start, end, row));
      }
    }

    @Override
    public void addWord(long row, long word) {
      int i = WordOutput.index(row);
      words.put(i, words.get(i) | word);
    }
  }
}
