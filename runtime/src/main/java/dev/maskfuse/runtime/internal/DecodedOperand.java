package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An operand that is decoded a block at a time, into one node for each level and one tile of words.
 * It belongs to one call.
 */
public final class DecodedOperand extends Operand {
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
  private final long[] headers = Tiles.allocate(Tiles.OWN + Tiles.SIZE);
  private final long[] words = new long[64];
  private final long[] summary = new long[2];
  private final Level top;

  /** Opens some rows. */
  public DecodedOperand(Decoder decoder) {
    super(decoder.length());
    this.decoder = decoder;
    headers[Tiles.OWN + Tiles.LINK] = Tiles.link(0, 0, 0, true);
    top = new Level(Blocks.rootShift(length()));
  }

  @Override
  public Block root() {
    return top.moveTo(0);
  }

  @Override
  public long count(long lo, long hi) {
    return decoder.count(lo, hi);
  }

  @Override
  public long storedCount(long lo, long hi) {
    return 0;
  }

  @Override
  public boolean any(long lo, long hi) {
    // Doubling the window bounds the work by the distance to the first member.
    for (long size = 4096; lo < hi; lo += size, size *= 2) {
      if (count(lo, Math.min(hi, lo + size)) != 0) {
        return true;
      }
    }
    return false;
  }

  private final class Level implements BlockSource {
    private final int shift;
    private final Node node = new Node(this, headers, words);
    private final @Nullable Level below;
    private long start;

    Level(int shift) {
      this.shift = shift;
      below = shift > Blocks.SPAN ? new Level(shift - Blocks.STEP) : null;
    }

    Node moveTo(long row) {
      start = row;
      decoder.summarise(row, shift, summary);
      node.may = summary[0];
      node.must = summary[1];
      return node;
    }

    @Override
    public Node child(Node parent, int i) {
      return Objects.requireNonNull(below).moveTo(Blocks.childStart(start, shift, i));
    }

    @Override
    public long tile(Node span, long row) {
      int i = (int) (row >>> Blocks.SPAN);
      if (!Blocks.has(span.open(), i)) {
        return Blocks.has(span.must, i) ? Tiles.FULL : Tiles.EMPTY;
      }
      Arrays.fill(words, 0);
      decoder.read(row, Math.min(length(), row + 4096), new WordSink(words, row));
      decoder.summarise(row, Blocks.TILE, summary);
      headers[Tiles.OWN + Tiles.MAY] = summary[0];
      headers[Tiles.OWN + Tiles.MUST] = summary[1];
      return Tiles.OWN;
    }

    @Override
    public long alike(Node span, int i) {
      return 1L << i;
    }
  }
}
