package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A resident node with its words decoded, as kernels of version 1 of the contract read them
 * quickest. A child is expanded when it is first asked for. Any number of calls may share it.
 */
final class ExpandedBlock extends NodeBlock {
  /** A tile with this many open words is flat. Any other stores only those. */
  private static final int FLAT_WORDS = 44;

  /** A tile's handle is the index of its header. The empty and the full tile come first. */
  private static final int HEADER = 4;

  private static final int MUST = 1;
  private static final int STORED = 2;
  private static final int OFFSET = 3;
  private static final long[] UNIFORM_HEADERS = {0, 0, 0, 1, -1L, -1L, 0, 1};
  private static final ExpandedBlock[] NO_CHILDREN = {};
  static final ExpandedBlock EMPTY = new ExpandedBlock(Branch.EMPTY, Blocks.GROUP);
  static final ExpandedBlock FULL = new ExpandedBlock(Branch.FULL, Blocks.GROUP);

  private final Node node;
  private final long may;
  private final long must;
  private final int childShift;

  /** By rank. Threads that race here make equal children, whose fields are final. */
  private final @Nullable ExpandedBlock[] children;

  private final long flat;
  private final long[] headers;

  /** One spare word, the flat tiles, and the open words of the others. */
  private final long[] words;

  /** Takes a block above spans. */
  ExpandedBlock(Node node, int shift) {
    this.node = node;
    may = node.may;
    must = node.must;
    childShift = shift - Blocks.STEP;
    children = new ExpandedBlock[Long.bitCount(node.open())];
    flat = 0;
    headers = UNIFORM_HEADERS;
    words = Words.ZEROS;
  }

  private ExpandedBlock(Node span) {
    node = span;
    may = span.may;
    must = span.must;
    childShift = Blocks.TILE;
    children = NO_CHILDREN;
    SpanWriter open = TreeBuilder.openTiles(span);
    headers =
        Arrays.copyOf(UNIFORM_HEADERS, HEADER * (Branch.UNIFORM + Long.bitCount(span.open())));
    long flatTiles = 0;
    int size = 1;
    int rank = 0;
    for (long rest = span.open(); rest != 0; rest &= rest - 1) {
      int count = Long.bitCount(open.tiles.openWords(rank++));
      flatTiles |= count >= FLAT_WORDS ? rest & -rest : 0;
      size += count >= FLAT_WORDS ? 64 : count;
    }
    flat = flatTiles;
    words = new long[size];
    layOut(open);
  }

  private void layOut(SpanWriter source) {
    int nextFlat = 1;
    int nextPacked = 1 + 64 * Long.bitCount(flat);
    for (int rank = 0, from = 0; rank < Long.bitCount(node.open()); rank++) {
      long open = source.tiles.openWords(rank);
      int count = Long.bitCount(open);
      int at = HEADER * (Branch.UNIFORM + rank);
      headers[at] = open | source.tiles.fullWords(rank);
      headers[at + MUST] = source.tiles.fullWords(rank);
      headers[at + STORED] = count >= FLAT_WORDS ? -1L : open;
      headers[at + OFFSET] = count >= FLAT_WORDS ? nextFlat : nextPacked;
      if (count >= FLAT_WORDS) {
        Words.spread(
            source.words.array(), from, open, source.tiles.fullWords(rank), words, nextFlat);
        nextFlat += 64;
      } else {
        System.arraycopy(source.words.array(), from, words, nextPacked, count);
        nextPacked += count;
      }
      from += count;
    }
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public long may() {
    return may;
  }

  @Override
  public long must() {
    return must;
  }

  @Override
  public Block child(int i) {
    long open = may & ~must;
    if (!Blocks.has(open, i)) {
      return Blocks.has(must, i) ? FULL : EMPTY;
    }
    int rank = Long.bitCount(open & ((1L << i) - 1));
    ExpandedBlock child = children[rank];
    if (child == null) {
      child =
          childShift == Blocks.SPAN
              ? new ExpandedBlock(node.child(i))
              : new ExpandedBlock(node.child(i), childShift);
      children[rank] = child;
    }
    return child;
  }

  @Override
  public long tile(long row) {
    return HEADER * (long) Branch.slot(may & ~must, must, (int) (row >>> Blocks.SPAN));
  }

  @Override
  public long tileMay(long tile) {
    return headers[(int) tile];
  }

  @Override
  public long tileMust(long tile) {
    return headers[(int) tile + MUST];
  }

  @Override
  public long stored(long tile) {
    return headers[(int) tile + STORED];
  }

  @Override
  public int offset(long tile) {
    return (int) headers[(int) tile + OFFSET];
  }

  @Override
  public long[] words(long tile) {
    return tile > HEADER ? words : tile == 0 ? Words.ZEROS : Words.ONES;
  }

  @Override
  public long flat() {
    return flat | ~may | must;
  }

  @Override
  public long alike(int i) {
    return Blocks.has(flat, i) ? flat : Blocks.has(must, i) ? must : ~may;
  }

  @Override
  public void flatten(long tiles, long start, long[] target) {
    for (int at = 0; tiles != 0; tiles &= tiles - 1, at += 64) {
      long tile = tile((long) Long.numberOfTrailingZeros(tiles) << Blocks.SPAN);
      if (stored(tile) != -1L) {
        System.arraycopy(tile == HEADER ? Words.ONES : Words.ZEROS, 0, target, at, 64);
      }
      if (tile > HEADER) {
        Words.spread(words, offset(tile), stored(tile), tileMust(tile), target, at);
      }
    }
  }
}
