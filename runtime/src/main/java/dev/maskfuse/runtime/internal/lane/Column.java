package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bits.Loops;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the lanes of values share. Their methods take the 64 rows from {@code row} and a word of
 * candidates among them, all below the length, and read as few other rows as is quick.
 *
 * <p>The loops all run on an array. A lane over a buffer is first {@linkplain #open opened} for one
 * call, which gives it a small array of its own to copy rows into.
 */
public abstract sealed class Column permits IntegerColumn, DoubleColumn {
  /** The most rows in an opened lane's array; see {@code ColumnBench}. */
  private static final int WINDOW = 512;

  /** Up to this many candidates in a word are copied one by one. */
  private static final int FEW_COPIES = 6;

  /** Where the values are, unless that is the array. */
  final @Nullable BufferValues buffer;

  /** The rows that are not null. Any number of calls may share it. */
  public final Operand valid;

  /** What to add to a row for its index in the array. It changes only in an opened lane. */
  int offset;

  /** The row after the last that an opened lane's array holds, from index 0. */
  private int windowEnd;

  Column(@Nullable BufferValues buffer, int offset, Operand valid) {
    this.buffer = buffer;
    this.offset = offset;
    this.valid = valid;
  }

  static Operand allValid(BufferValues buffer) {
    return new UniformOperand(true, buffer.size());
  }

  /** Returns this lane for one call on one thread: itself, unless it is over a buffer. */
  public abstract Column open();

  final int windowSize() {
    return (int) Math.min(WINDOW, length());
  }

  /** Copies rows from the buffer to the start of the array. */
  abstract void copy(BufferValues from, int row, int count);

  /** Copies one row from the buffer to an index of the array. */
  abstract void copyOne(BufferValues from, int row, int index);

  /** See {@link ValueLane#length}. */
  public final long length() {
    return valid.length();
  }

  /** See {@link ValueLane#isNull}. */
  public final boolean isNull(long row) {
    return !valid.any(Objects.checkIndex(row, length()), row + 1);
  }

  final Operand restrict(Plane rows) {
    Checks.sameLength(length(), "the lane", rows.length(), "valid");
    return Operand.of(
        valid instanceof Plane earlier
            ? BoolLane.packed(earlier).and(BoolLane.packed(rows)).toPlane()
            : rows,
        "valid");
  }

  /** Returns the index in the array of a word's first row. Its candidates' values are there. */
  final int index(long row, long candidates) {
    if (buffer != null && (row >= windowEnd || offset + row < 0)) {
      load(buffer, (int) row, candidates);
    }
    return offset + (int) row;
  }

  private void load(BufferValues from, int row, long candidates) {
    offset = -row;
    if (Long.bitCount(candidates) > FEW_COPIES) {
      int count = Math.min(WINDOW, from.size() - row);
      copy(from, row, count);
      windowEnd = row + count;
      return;
    }
    windowEnd = 0;
    for (; candidates != 0; candidates &= candidates - 1) {
      int i = Long.numberOfTrailingZeros(candidates);
      copyOne(from, row + i, i);
    }
  }

  /** Returns whether to work on all 64 rows: they exist, and too many are wanted to pick them. */
  final boolean isDense(long row, long candidates) {
    return Long.bitCount(candidates) > Loops.FEW_ROWS && row + 64 <= length();
  }

  @Override
  public final String toString() {
    String type = this instanceof IntLane ? "Int" : this instanceof LongLane ? "Long" : "Double";
    return "%sLane[%s rows]".formatted(type, length());
  }
}
