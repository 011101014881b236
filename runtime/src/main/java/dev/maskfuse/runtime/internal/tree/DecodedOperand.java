package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.WordSink;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/** An operand whose rows come from a decoder. */
public final class DecodedOperand extends CursorOperand {
  /** Rows that can describe and decode any block. Those past the length may be anything. */
  public interface Decoder {
    /** Returns the number of rows. */
    long length();

    /** Returns the members of {@code [lo, hi)}. */
    long count(long lo, long hi);

    /** Sets {@code summary} to a block's may and must. */
    void summarise(long start, int shift, long[] summary);

    /** Sends the members of {@code [lo, hi)}, which lies within the length, to a sink. */
    void read(long lo, long hi, RowSink sink);
  }

  private final Decoder decoder;
  private final long[] summary = new long[2];

  /** Opens some rows. */
  public DecodedOperand(Decoder decoder) {
    super(decoder.length());
    this.decoder = decoder;
  }

  @Override
  public long count(long lo, long hi) {
    return decoder.count(lo, hi);
  }

  @Override
  protected void enter(long start, int shift) {
    decoder.summarise(start, shift, summary);
    may = summary[0];
    must = summary[1];
  }

  @Override
  protected void decode(long start) {
    Arrays.fill(words, 0);
    decoder.read(start, Math.min(length(), start + 4096), new WordSink(words, start));
    enter(start, Blocks.TILE);
  }
}
