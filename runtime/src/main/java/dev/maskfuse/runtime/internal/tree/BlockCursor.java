package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import dev.maskfuse.runtime.kernel.Region;
import org.jspecify.annotations.Nullable;

/**
 * Serves an operand that has no block of its own to a kernel of version 1 of the contract, by
 * decoding its tiles as they are asked for. It belongs to one call. A tile's handle is its number
 * in its span.
 */
public final class BlockCursor extends NodeBlock {
  private Node node;
  private @Nullable BlockCursor below;

  /** The first row of the last tile, and its summaries. */
  private long row;

  private long tileMay;
  private long tileMust;

  /** Its words, from an offset, or null until they are needed. */
  private long @Nullable [] words;

  private int offset;
  private long stored;

  /** The tiles of a span that {@link #marks} covers. */
  private long marked;

  private long[] marks = Words.ZEROS;

  /** The tiles of a span that were last decoded whole, and their words. */
  private long decoded;

  private long[] whole = Words.ZEROS;
  private @Nullable Marker marker;
  private @Nullable Slots markerSlots;
  private @Nullable Scatter scatter;

  /** Starts at a root. */
  public BlockCursor(Region root) {
    node = (Node) root;
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public long may() {
    return node.may;
  }

  @Override
  public long must() {
    return node.must;
  }

  @Override
  public Block child(int i) {
    if (below == null) {
      below = new BlockCursor(node);
    }
    below.node = node.child(i);
    below.marked = 0;
    below.decoded = 0;
    return below;
  }

  @Override
  public long tile(long first) {
    int i = (int) (first >>> Blocks.SPAN) & 63;
    row = first;
    words = null;
    if (!Blocks.has(node.open(), i)) {
      tileMay = -(node.must >>> i & 1);
      tileMust = tileMay;
    } else {
      if (!Blocks.has(marked, i)) {
        mark(node.open() & Entries.chunkOf(i));
      }
      tileMay = Marks.may(marks, i);
      tileMust = Marks.must(marks, i);
    }
    return i;
  }

  private void mark(long tiles) {
    marked = tiles;
    if (marker == null || markerSlots == null) {
      markerSlots = new Slots();
      marker = new Marker(markerSlots);
    }
    markerSlots.moveTo(0);
    marker.start(start(), tiles);
    marker.add(node);
    marks = marker.finish();
  }

  private long start() {
    return row & -Node.SPAN_ROWS;
  }

  @Override
  public long tileMay(long tile) {
    return tileMay;
  }

  @Override
  public long tileMust(long tile) {
    return tileMust;
  }

  @Override
  public long[] words(long tile) {
    return words != null ? words : decode((int) tile);
  }

  private long[] decode(int i) {
    offset = 1;
    stored = 0;
    if (!Blocks.has(node.open(), i)) {
      words = Blocks.has(node.must, i) ? Words.ONES : Words.ZEROS;
    } else if (Blocks.has(node.flat(), i)) {
      offset = node.offset(row);
      stored = -1L;
      words = node.words(row);
    } else {
      if (!Blocks.has(decoded, i)) {
        decodeWhole(1L << i);
      }
      offset = 64 * Long.bitCount(decoded & ((1L << i) - 1));
      stored = -1L;
      words = whole;
    }
    return words;
  }

  private void decodeWhole(long tiles) {
    scatter = scatter == null ? new Scatter(new Slots()) : scatter;
    whole = scatter.read(node, start(), tiles);
    decoded = tiles;
  }

  @Override
  public void flatten(long tiles, long start, long[] target) {
    decodeWhole(tiles);
    words = null;
    System.arraycopy(whole, 0, target, 0, 64 * Long.bitCount(tiles));
  }

  @Override
  public int offset(long tile) {
    words(tile);
    return offset;
  }

  @Override
  public long stored(long tile) {
    words(tile);
    return stored;
  }

  @Override
  public long flat() {
    return ~node.open() | node.flat() | ~node.markable();
  }

  /** Only a caller that will run over several tiles asks this, so now they are decoded. */
  @Override
  public long alike(int i) {
    if (!Blocks.has(node.open(), i)) {
      return Blocks.has(node.must, i) ? node.must : ~node.may;
    }
    if (Blocks.has(node.flat(), i)) {
      return node.flat() & Entries.chunkOf(i);
    }
    if (words != null || !Blocks.has(decoded, i)) {
      decodeWhole(Blocks.run(node.open() & ~node.markable() & Entries.chunkOf(i), i));
      words = null;
    }
    return decoded;
  }
}
