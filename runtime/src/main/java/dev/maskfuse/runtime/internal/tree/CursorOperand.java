package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RunCounter;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import org.jspecify.annotations.Nullable;

/**
 * An operand that is worked out a block at a time, into one node for each level and one tile of
 * words. It belongs to one call.
 *
 * <p>A subclass is asked about the root, and then only about open children of the block that it
 * last entered one level up, in ascending order. Entering the root starts afresh.
 */
public abstract non-sealed class CursorOperand extends Operand {
  /** The words of the tile that was last decoded. */
  protected final long[] words = new long[64];

  /** The summaries of the block that was last entered, or of the tile that was last decoded. */
  protected long may;

  protected long must;

  private final long[] headers = Tiles.BORROWED.clone();
  private @Nullable Level top;

  protected CursorOperand(long length) {
    super(length);
  }

  /** Sets {@link #may} and {@link #must} for a span or a larger block. */
  protected abstract void enter(long start, int shift);

  /** Sets the summaries and all 64 {@link #words} for a tile. */
  protected abstract void decode(long start);

  @Override
  public final Block root() {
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

  private final class Level implements BlockSource {
    private final int shift;
    private final Node node = new SourcedNode(this, headers, words, /* counted= */ false);
    private @Nullable Level below;
    private long start;

    Level(int shift) {
      this.shift = shift;
    }

    Node moveTo(long row) {
      start = row;
      enter(row, shift);
      node.may = may;
      node.must = must;
      return node;
    }

    @Override
    public Node child(Node parent, int i) {
      if (below == null) {
        below = new Level(shift - Blocks.STEP);
      }
      if (Blocks.has(parent.open(), i)) {
        return below.moveTo(Blocks.childStart(start, shift, i));
      }
      // The shared full node would claim to be counted, which this operand is not.
      below.node.may = -(parent.must >>> i & 1);
      below.node.must = below.node.may;
      return below.node;
    }

    @Override
    public long tile(Node span, long row) {
      int i = (int) (row >>> Blocks.SPAN);
      if (!Blocks.has(span.open(), i)) {
        return Blocks.has(span.must, i) ? Tiles.FULL : Tiles.EMPTY;
      }
      decode(row);
      headers[Tiles.OWN + Tiles.MAY] = may;
      headers[Tiles.OWN + Tiles.MUST] = must;
      return Tiles.OWN;
    }
  }
}
