package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunHash;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.roaring.RoaringWriter;
import dev.maskfuse.runtime.internal.serial.SerialForm;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * What all planes share. A plane is its own operand: one that must be decoded starts a new cursor
 * for each {@link #root}.
 *
 * <p>Were the class sealed, a user's compiler would load its subclasses to check a cast, and warn
 * of their Kryo annotations.
 */
public abstract non-sealed class AbstractPlane extends Operand implements Plane {
  private static final long serialVersionUID = 1;

  protected AbstractPlane(long length) {
    super(length);
  }

  protected AbstractPlane(long length, long sketch) {
    super(length, sketch);
  }

  @Override
  public final long count() {
    return count(0, length());
  }

  @Override
  public final boolean contains(long row) {
    return has(Objects.checkIndex(row, length()));
  }

  /** Returns whether a row below the length is a member. */
  public boolean has(long row) {
    return (word(row) >>> row & 1) != 0;
  }

  /** Returns the word that holds a row below the length. Its bits past the length are anything. */
  public abstract long word(long row);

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
  protected long findMember(long k) {
    for (long row = 0; row < length(); row += 64) {
      long word = word(row) & Ranges.word(0, length(), row);
      if (k < Long.bitCount(word)) {
        return row + Words.select(word, (int) k);
      }
      k -= Long.bitCount(word);
    }
    return -1;
  }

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

  /** Sends the members of one of many short ranges to a sink. */
  public void readShort(long lo, long hi, RowSink sink) {
    OperandReader.read(this, lo, hi, sink);
  }

  /** Returns a plane with the same rows in {@code [lo, hi)}, for many short reads of those. */
  public AbstractPlane seekable(long lo, long hi) {
    return this;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof AbstractPlane plane && Equality.holds(this, plane);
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

  protected final Object writeReplace() {
    return SerialForm.of(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw SerialForm.bypassed();
  }

  @SuppressWarnings("UnusedMethod") // Serialization calls it.
  private void readObjectNoData() throws InvalidObjectException {
    throw SerialForm.bypassed();
  }
}
