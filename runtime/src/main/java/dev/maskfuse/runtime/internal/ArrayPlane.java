package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** A plane that needs no state for a call, and so is its own operand. */
public abstract sealed class ArrayPlane extends Operand implements Plane
    permits ResidentPlane, WrappedPlane {
  final Node root;

  ArrayPlane(long length, Node root) {
    super(length);
    this.root = root;
  }

  @Override
  public final Block root() {
    return root;
  }

  @Override
  public final long count() {
    return count(0, length());
  }

  @Override
  public final boolean contains(long row) {
    return (word(Objects.checkIndex(row, length())) >>> row & 1) != 0;
  }

  /** Returns the word that holds a row below the length. Its bits past the length are anything. */
  public final long word(long row) {
    Node span = span(row);
    return span.word(span.tile(row & -4096), (int) (row >>> Blocks.TILE) & 63);
  }

  final Node span(long row) {
    Node node = root;
    for (int shift = Blocks.rootShift(length()); shift > Blocks.SPAN; shift -= Blocks.STEP) {
      node = node.child((int) (row >>> shift) & 63);
    }
    return node;
  }

  @Override
  public final long rank(long row) {
    if (row < 0 || row > length()) {
      throw new IndexOutOfBoundsException("Row %s is outside [0, %s]".formatted(row, length()));
    }
    return count(0, row);
  }

  @Override
  public final long select(long k) {
    long row = k < 0 ? -1 : findMember(k);
    if (row < 0) {
      throw new IndexOutOfBoundsException("Rank %s is outside [0, %s)".formatted(k, count()));
    }
    return row;
  }

  /** Returns the member of rank {@code k >= 0}, or -1 if there are too few. */
  abstract long findMember(long k);

  @Override
  public final void forEachRun(RunConsumer action) {
    RunJoiner joiner = new RunJoiner(action);
    OperandReader.read(this, joiner);
    joiner.finish();
  }

  @Override
  public final RoaringBitmap toRoaring() {
    RoaringWriter writer = new RoaringWriter();
    OperandReader.read(this, writer);
    return writer.build();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof ArrayPlane plane && OperandReader.sameRows(this, plane);
  }

  @Override
  public final int hashCode() {
    RunHash hash = new RunHash(length());
    forEachRun(hash);
    return hash.value();
  }

  @Override
  public final String toString() {
    return "Plane[%s of %s rows]".formatted(count(), length());
  }
}
