package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.ResidentPlane;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link TreePlane} in one ascending pass. One block is under construction at each level;
 * moving past its end stores it if it is open, and reports it to its parent.
 */
public final class TreeBuilder extends PlaneOutput implements RowSink {
  private static final long[] NO_WORDS = {};
  private static final int FEW_LONGS = 400;

  private final long length;
  private final NodeWriter span;
  private final TileWriter tiles = new TileWriter();

  /** The current span's first header, and its flat tiles. */
  private int firstHeader = Tiles.OWN;

  private long flat;

  /** The spans whose tiles are in {@link #tiles}. */
  private final List<Node> spans = new ArrayList<>();

  private final boolean shares;
  private boolean expecting;
  private @Nullable SharedSpans shared;
  private long[] buffer = NO_WORDS;

  /** A row of the current tile. */
  private long position;

  /** Starts a plane with no members. */
  public TreeBuilder(long length) {
    this(length, true);
  }

  private TreeBuilder(long length, boolean shares) {
    this.length = length;
    this.shares = shares;
    span = new NodeWriter(Blocks.SPAN, Blocks.rootShift(length));
  }

  private NodeWriter level(int shift) {
    NodeWriter level = span;
    while (level.shift < shift) {
      level = Objects.requireNonNull(level.parent);
    }
    return level;
  }

  @Override
  public void addChildren(long start, int shift, long children) {
    if (children == 0) {
      return;
    }
    moveTo(start);
    if (shift == Blocks.TILE) {
      tiles.may |= children;
      tiles.must |= children;
    } else {
      NodeWriter level = level(shift);
      level.may |= children;
      level.must |= children;
    }
  }

  /** Also accepts further bits for the word given last. */
  @Override
  public void addWord(long row, long word) {
    if (word != 0) {
      moveTo(row);
      tiles.addWord((int) (row >>> Blocks.TILE), word);
    }
  }

  @Override
  public long[] buffer(int count) {
    if (buffer.length < count) {
      buffer = new long[Math.max(count, Math.min(2 * buffer.length, 64 * 64))];
    }
    return buffer;
  }

  @Override
  public void addWords(long start, long[] source, int count) {
    int i = 0;
    for (; i + 64 <= count; i += 64) {
      moveTo(start + 64L * i);
      tiles.setWords(source, i);
    }
    for (; i < count; i++) {
      addWord(start + 64L * i, source[i]);
    }
  }

  @Override
  public void addChild(Block source, long row, int shift) {
    Node node = (Node) source;
    long start = row & -(64L << shift);
    if (node.isResident()) {
      // A span that has given a few tiles tends to give the rest, and doubling would waste as much.
      if (shift == Blocks.SPAN && !expecting && tiles.longs() > FEW_LONGS) {
        expecting = true;
        expect(node);
      }
      copyChildren(node, start, shift, 1L << (row >>> shift));
    } else {
      OperandReader.read(node, start, shift, row, row + (1L << shift), this);
    }
  }

  /** Adds some children of a resident block. Copies tiles, and shares spans, which never change. */
  void copyChildren(Node node, long start, int shift, long children) {
    children &= node.may;
    if (children == 0) {
      return;
    }
    moveTo(Blocks.childStart(start, shift, Long.numberOfTrailingZeros(children)));
    NodeWriter level = level(shift);
    long open = children & ~node.must;
    level.may |= children & node.must;
    level.must |= children & node.must;
    if (shift == Blocks.SPAN) {
      copyTiles(node, open);
      return;
    }
    for (; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      long row = Blocks.childStart(start, shift, i);
      Node child = node.openChild(i);
      if (shift == Blocks.GROUP && shares) {
        level.may |= 1L << i;
        level.openMembers += node.storedCount(1L << i, shift);
        level.addChild(child.withRunningCount((int) level.openMembers));
        shared = shared == null ? new SharedSpans() : shared;
        shared.add(child);
      } else {
        copyChildren(child, row, shift - Blocks.STEP, -1L);
      }
    }
  }

  private void copyTiles(Node source, long open) {
    span.may |= open;
    flat |= open & source.flat();
    while (open != 0) {
      // Each step takes the tiles up to the next stored one that is not wanted.
      long unwanted = source.open() & ~open & -Long.lowestOneBit(open);
      long taken = open & (unwanted - 1) & ~unwanted;
      int first = source.openTile(Long.numberOfTrailingZeros(taken));
      span.openMembers += tiles.storeCopies(source, first, Long.bitCount(taken));
      open &= ~taken;
    }
  }

  /** Adds some words of a tile, as {@link TileWriter#addWords} does. */
  public void addTile(long start, long[] words, long picked) {
    moveTo(start);
    tiles.addWords(words, picked);
  }

  /** Makes room for some more tiles and words. */
  public void reserve(int moreTiles, int moreWords) {
    tiles.reserve(moreTiles, moreWords);
  }

  /** Makes room for about as much as a resident span holds. */
  void expect(Node like) {
    int count = Long.bitCount(like.open());
    reserve(count + 2, count == 0 ? 0 : like.longs() - Tiles.SIZE * count + 64);
  }

  /** Adds {@code [start, end)}, which lies after every row so far, as a few aligned pieces. */
  @Override
  public void addRun(long start, long end) {
    while (start < end) {
      int shift = 0;
      while (shift < Blocks.rootShift(length)
          && (start & ((64L << shift) - 1)) == 0
          && end - start >= 64L << shift) {
        shift += Blocks.STEP;
      }
      long block = start & -(64L << shift);
      long children = Ranges.must(start, end, block, shift);
      if (shift == 0) {
        addWord(block, children);
      } else {
        addChildren(start, shift, children);
      }
      start += Blocks.rows(children, shift);
    }
  }

  private void moveTo(long row) {
    if ((row ^ position) >>> Blocks.SPAN != 0) {
      closeBelow(row ^ position);
    }
    position = row;
  }

  /** Closes the tile, and the blocks that do not hold a row with the given bits changed. */
  private NodeWriter closeBelow(long changed) {
    closeTile();
    NodeWriter level = span;
    while (level.parent != null && changed >>> level.parent.shift != 0) {
      close(level, level.parent);
      level = level.parent;
    }
    return level;
  }

  private void closeTile() {
    long bit = 1L << (position >>> Blocks.SPAN);
    if (tiles.must == -1L) {
      span.may |= bit;
      span.must |= bit;
    } else if (tiles.may != 0) {
      span.may |= bit;
      span.openMembers += tiles.store();
      flat |= tiles.flat ? bit : 0;
    }
    tiles.next();
  }

  private void close(NodeWriter level, NodeWriter parent) {
    if (level.may == 0) {
      return;
    }
    long bit = 1L << (position >>> parent.shift);
    parent.may |= bit;
    if (level.must == -1L) {
      parent.must |= bit;
    } else {
      parent.openMembers += level.members();
      parent.addChild(toNode(level, (int) parent.openMembers));
    }
    level.clear();
  }

  private Node toNode(NodeWriter level, int runningCount) {
    if (level.shift > Blocks.SPAN) {
      return new Node(level.may, level.must, runningCount, level.takeChildren(), 0, false);
    }
    boolean hasTiles = level.may != level.must;
    int first = hasTiles ? firstHeader : Tiles.OWN;
    Node node =
        new Node(level.may, level.must, runningCount, Node.UNIFORM_CHILDREN, first, flat != 0);
    if (flat != 0) {
      tiles.storeFlatSet(flat);
    }
    if (hasTiles) {
      spans.add(node);
    }
    firstHeader = tiles.nextHeader();
    flat = 0;
    return node;
  }

  @Override
  public Plane build() {
    NodeWriter top = closeBelow(-1L);
    Node root = toNode(top, 0);
    long[] data = tiles.toArray();
    for (Node own : spans) {
      own.headers = data;
      own.words = data;
    }
    if (shared != null && shared.isWasteful(data.length)) {
      TreeBuilder copy = new TreeBuilder(length, false);
      copy.copyChildren(root, 0, top.shift, -1L);
      return copy.build();
    }
    long longs = data.length + (shared == null ? 0 : shared.keptLongs());
    return new ResidentPlane(length, root, top.members(), (int) longs);
  }

  /** Returns the longs that the tiles so far take. */
  public int longs() {
    return tiles.longs();
  }

  /**
   * Returns a tree of the rows so far, which is valid until the {@link #clear} that must follow.
   */
  public Node lend() {
    NodeWriter top = closeBelow(-1L);
    Node root = toNode(top, 0);
    top.clear();
    spans.forEach(tiles::lendTo);
    return root;
  }

  /** Forgets the rows that were lent, and keeps their memory for later ones. */
  public void clear() {
    tiles.clear();
    spans.clear();
    firstHeader = Tiles.OWN;
  }
}
