package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.WordSink;
import java.util.Arrays;

/** An operand whose rows come from a decoder. */
public final class DecodedOperand extends CursorOperand implements WordSource {
  /** Rows that can describe and decode any block. Those past the length may be anything. */
  public interface Decoder {
    /** Returns the number of rows. */
    long length();

    /** Returns the members of {@code [lo, hi)}. */
    long count(long lo, long hi);

    /** Sets {@code summary} to the may and must of a span or a larger block. */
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
  protected void send(long tiles, TileSink sink) {
    send(tiles & may, length(), sink);
  }

  @Override
  public void copy(long row, long[] words, int count) {
    Arrays.fill(words, 0, count, 0);
    decoder.read(row, Math.min(length(), row + 64L * count), new WordSink(words, row));
  }
}
