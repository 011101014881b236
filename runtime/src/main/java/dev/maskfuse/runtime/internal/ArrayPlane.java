package dev.maskfuse.runtime.internal;

import org.jspecify.annotations.Nullable;
import java.util.Objects;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.Plane;
import org.roaringbitmap.RoaringBitmap;
import dev.maskfuse.runtime.RunConsumer;
/** A plane whose operand needs no state for a call, and so can be shared by all of them. */
public final class ArrayPlane implements Plane {
  /** This object, its operand and an array header, with compressed pointers. */
  private static final int OVERHEAD_BYTES = 16 + 40 + 16;

  private final NodeOperand rows;

  ArrayPlane(NodeOperand rows) {
    this.rows = rows;
  }

  /** Returns the rows in the form that kernels read. */
  public Operand operand() {
    return rows;
  }

  @Override
  public long length() {
    return rows.length();
  }

  @Override
  public long count() {
    return rows.count(0, length());
  }

  @Override
  public boolean contains(long row) {
    return rows.contains(Objects.checkIndex(row, length()));
  }

  @Override
  public long rank(long row) {
    if (row < 0 || row > length()) {
      throw new IndexOutOfBoundsException("Row %s is outside [0, %s]".formatted(row, length()));
    }
    return rows.count(0, row);
  }

  @Override
  public long select(long k) {
    long row = k < 0 ? -1 : rows.select(k);
    if (row < 0) {
      throw new IndexOutOfBoundsException("Rank %s is outside [0, %s)".formatted(k, count()));
    }
    return row;
  }

  @Override
  public void forEachRun(RunConsumer action) {
    RunJoiner joiner = new RunJoiner(action);
    OperandReader.read(rows, joiner);
    joiner.finish();
  }

  @Override
  public RoaringBitmap toRoaring() {
    RoaringWriter writer = new RoaringWriter();
    OperandReader.read(rows, writer);
    return writer.build();
  }

  @Override
  public long sizeInBytes() {
    return OVERHEAD_BYTES + 8L * rows.words.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ArrayPlane plane && OperandReader.sameRows(rows, plane.rows);
  }

  @Override
  public int hashCode() {
    long[] hash = {length()};
    forEachRun((start, end) -> hash[0] = (hash[0] * 31 + start) * 0x9E3779B97F4A7C15L + end);
    return Long.hashCode(hash[0]);
  }

  @Override
  public String toString() {
    return "Plane[%s of %s rows]".formatted(count(), length());
  }
}
