package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Aligner;
import dev.maskfuse.runtime.internal.bits.ComplementSink;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.DecodedOperand;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Objects;

/** A window on a plane, perhaps inverted. */
public final class PlaneBits implements Bits, DecodedOperand.Decoder {
  private final AbstractPlane plane;
  private final long offset;
  private final long length;
  private final boolean inverted;

  /** Views a whole plane. */
  public PlaneBits(Plane plane) {
    this((AbstractPlane) Objects.requireNonNull(plane), 0, plane.length(), false);
  }

  private PlaneBits(AbstractPlane plane, long offset, long length, boolean inverted) {
    this.plane = plane;
    this.offset = offset;
    this.length = length;
    this.inverted = inverted;
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public boolean get(long row) {
    return plane.contains(offset + row) != inverted;
  }

  @Override
  public long count(long lo, long hi) {
    long members = plane.count(offset + lo, offset + hi);
    return inverted ? hi - lo - members : members;
  }

  /** Returns the 64 bits from any row, of which those past the length are anything. */
  long word(long row) {
    long first = offset + row;
    long word = plane.word(first & -64) >>> first;
    if ((first & 63) != 0 && (first | 63) + 1 < plane.length()) {
      word |= plane.word((first | 63) + 1) << -first;
    }
    return inverted ? ~word : word;
  }

  @Override
  public void read(long lo, long hi, RowSink sink) {
    if (offset == 0) {
      readPlane(lo, hi, sink);
    } else {
      Aligner aligner = new Aligner(sink);
      readPlane(offset + lo, offset + hi, aligner.shifted(-offset));
      aligner.finish();
    }
  }

  private void readPlane(long lo, long hi, RowSink sink) {
    if (inverted) {
      ComplementSink complement = new ComplementSink(lo, hi, sink);
      plane.readShort(lo, hi, complement);
      complement.finish();
    } else {
      plane.readShort(lo, hi, sink);
    }
  }

  /** Goes by stored counts. The blocks of a plane without counts are left open. */
  @Override
  public void summarise(long start, int shift, long[] summary) {
    summary[0] = -1L;
    summary[1] = 0;
    if (plane.top().counted() == 0) {
      return;
    }
    for (long rest = Ranges.may(0, length, start, shift); rest != 0; rest &= rest - 1) {
      long lo = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(rest));
      long hi = Math.min(length, lo + (1L << shift));
      long members = count(lo, hi);
      summary[0] &= members == 0 ? ~Long.lowestOneBit(rest) : -1L;
      summary[1] |= members == hi - lo ? Long.lowestOneBit(rest) : 0;
    }
  }

  @Override
  public Bits slice(long start, long end) {
    return new PlaneBits(plane, offset + start, end - start, inverted);
  }

  @Override
  public Bits invert() {
    return new PlaneBits(plane, offset, length, !inverted);
  }

  @Override
  public Operand open() {
    return isWholePlane() ? plane : new DecodedOperand(seekable());
  }

  /** Returns these bits as they are now, in a form for many short reads. */
  PlaneBits seekable() {
    return new PlaneBits(plane.seekable(offset, offset + length), offset, length, inverted);
  }

  @Override
  public Plane toPlane() {
    return isWholePlane() ? Copies.resident(plane) : Bits.super.toPlane();
  }

  private boolean isWholePlane() {
    return length == plane.length() && !inverted;
  }

  @Override
  public long sizeInBytes() {
    return 40 + plane.sizeInBytes();
  }
}
