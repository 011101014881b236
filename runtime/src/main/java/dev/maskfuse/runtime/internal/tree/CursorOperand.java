package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RunCounter;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;
import org.jspecify.annotations.Nullable;

/**
 * An operand that is worked out a block at a time, into one node for each level. It belongs to one
 * call.
 *
 * <p>A subclass is asked about the root, and then only about open children of the block that it
 * last entered one level up, in ascending order. Entering the root starts afresh.
 */
public abstract non-sealed class CursorOperand extends Operand {
  /** The summaries of the block that was last entered. */
  protected long may;

  protected long must;

  private @Nullable Level top;

  protected CursorOperand(long length) {
    super(length);
  }

  /** Sets {@link #may} and {@link #must} for a span or a larger block. */
  protected abstract void enter(long start, int shift);

  /** Sends some open tiles of the span that was last entered. They may be asked for again. */
  protected abstract void send(long tiles, TileSink sink);

  /** Returns whether {@link #mark} is cheap. */
  protected boolean isMarkable() {
    return false;
  }

  /** Summarises the words of some such tiles. */
  protected void mark(long tiles, Marker marker) {
    throw new AssertionError("This operand has no marks");
  }

  @Override
  public final Region top() {
    if (top == null) {
      top = new Level(Blocks.rootShift(length()));
    }
    return top.moveTo(0);
  }

  /** Reads the blocks, which ends any descent that is under way. */
  @Override
  public long count(long lo, long hi) {
    RunCounter counter = new RunCounter();
    OperandReader.read(this, lo, hi, counter);
    return counter.rows();
  }

  private final class Level extends Node {
    private final int shift;
    private @Nullable Level below;
    private long start;

    Level(int shift) {
      super(0, 0, UNCOUNTED);
      this.shift = shift;
    }

    Node moveTo(long row) {
      start = row;
      enter(row, shift);
      may = CursorOperand.this.may;
      must = CursorOperand.this.must;
      return this;
    }

    @Override
    public Node child(int i) {
      if (below == null) {
        below = new Level(shift - Blocks.STEP);
      }
      if (Blocks.has(open(), i)) {
        return below.moveTo(Blocks.childStart(start, shift, i));
      }
      // The shared full node would claim to be counted, which this operand is not.
      below.may = -(must >>> i & 1);
      below.must = below.may;
      return below;
    }

    @Override
    public void send(long tiles, TileSink sink) {
      CursorOperand.this.send(tiles & ~must & Ranges.may(0, length(), start, Blocks.SPAN), sink);
    }

    @Override
    public long markable() {
      return isMarkable() ? -1L : 0;
    }

    @Override
    public void mark(long tiles, Marker marker) {
      CursorOperand.this.mark(tiles, marker);
    }
  }
}
