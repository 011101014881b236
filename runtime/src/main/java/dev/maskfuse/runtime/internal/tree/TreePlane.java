package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * A plane that owns a tree of nodes, any of which other resident planes may share. Its summaries
 * are exact and its bits past the length are zero.
 */
public abstract class TreePlane extends AbstractPlane {
  final Branch root;

  /** Made only for kernels of version 1 of the contract. A race on it only repeats work. */
  private transient @Nullable SoftReference<ExpandedBlock> expanded;

  protected TreePlane(long length, Branch root) {
    super(length, root.tilesInUse(Blocks.rootShift(length)));
    this.root = root;
  }

  @Override
  public final Branch top() {
    return root;
  }

  @Override
  public final Block root() {
    SoftReference<ExpandedBlock> known = expanded;
    ExpandedBlock block = known == null ? null : known.get();
    if (block == null) {
      block = new ExpandedBlock(root, Blocks.rootShift(length()));
      expanded = new SoftReference<>(block);
    }
    return block;
  }

  @Override
  public long word(long row) {
    return word(span(row), row);
  }

  /** Returns the word that holds a row of a resident span. */
  static long word(Node span, long row) {
    int tile = (int) (row >>> Blocks.SPAN) & 63;
    return Blocks.has(span.open(), tile)
        ? span.word((int) (row & (Node.SPAN_ROWS - 1)))
        : -(span.must >>> tile & 1);
  }

  /**
   * Returns the first row of the first span with members, from a row's own on, or {@link
   * #MAX_LENGTH} if there is none or the row is past the length.
   */
  public long nextSpan(long row) {
    return row < length() ? nextSpan(root, 0, Blocks.rootShift(length()), row) : MAX_LENGTH;
  }

  private static long nextSpan(Node block, long start, int shift, long row) {
    for (long rest = block.may & (-1L << (Math.max(0, row - start) >>> shift));
        rest != 0;
        rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long first = Blocks.childStart(start, shift, i);
      long found =
          shift == Blocks.GROUP ? first : nextSpan(block.child(i), first, shift - Blocks.STEP, row);
      if (found < MAX_LENGTH) {
        return found;
      }
    }
    return MAX_LENGTH;
  }

  /** Returns the span that holds a row below the length. */
  public Node span(long row) {
    Branch block = root;
    for (int shift = Blocks.rootShift(length()); shift > Blocks.GROUP; shift -= Blocks.STEP) {
      block = (Branch) block.child((int) (row >>> shift) & 63);
    }
    return block.child((int) (row >>> Blocks.GROUP) & 63);
  }

  @Override
  public long count(long lo, long hi) {
    return root.count(lo, hi, length());
  }

  @Override
  public long counted() {
    return -1L;
  }

  @Override
  public long storedCount(long lo, long hi) {
    return count(lo, hi);
  }

  @Override
  public boolean any(long lo, long hi) {
    return count(lo, hi) != 0;
  }

  @Override
  public boolean atLeast(long lo, long hi, long k) {
    return count(lo, hi) >= k;
  }

  @Override
  public long sizeInBytes() {
    return 40 + root.sizeInBytes();
  }

  @Override
  protected long findMember(long k) {
    return root.select(k, length());
  }
}
