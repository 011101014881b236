package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/**
 * Implements all of a block, so that reading a summary or a word never asks what kind of operand it
 * belongs to. A resident node stores its open children, which are found by their rank among them;
 * any other node asks its source.
 */
@SuppressWarnings("MutablePublicArray") // Shared between layers, unexported, and never written.
public sealed class Node extends Block permits SourcedNode {
  /** Every array of children starts with the two uniform nodes, which serve all levels. */
  static final int UNIFORM = 2;

  public static final Node[] UNIFORM_CHILDREN = new Node[UNIFORM];

  private static final int COUNTED = -1;
  private static final int UNCOUNTED = -2;

  /** A span of each uniform word, so that a loop over flat tiles can run through uniform ones. */
  public static final long[] ZEROS = new long[1 + 64 * 64];

  public static final long[] ONES = new long[1 + 64 * 64];
  private static final long[] UNIFORM_TILES = Tiles.allocate(Tiles.OWN);

  static {
    Arrays.fill(ONES, -1L);
    Arrays.setAll(UNIFORM_CHILDREN, i -> new Node(-i, -i, 0, UNIFORM_CHILDREN, Tiles.OWN, false));
  }

  // These four change only while a plane is built, or in a node that one call owns.
  public long may;
  public long must;
  public long[] headers = UNIFORM_TILES;
  public long[] words = UNIFORM_TILES;

  /** The members of this node and of its stored siblings before it, as an unsigned number. */
  private final int runningCount;

  private final Node[] children;

  /**
   * Twice the index of a span's first header, plus one if it has flat tiles. Their set is then the
   * first long of a filler after its last header. In a {@link SourcedNode} it is one of the two
   * negative values above.
   */
  private final int link;

  /** Creates a resident node. */
  Node(long may, long must, int runningCount, Node[] children, int firstHeader, boolean hasFlat) {
    this.may = may;
    this.must = must;
    this.runningCount = runningCount;
    this.children = children;
    link = firstHeader << 1 | (hasFlat ? 1 : 0);
  }

  /** Creates a node in which every child is open. */
  Node(long[] headers, long[] words, boolean counted) {
    may = -1L;
    this.headers = headers;
    this.words = words;
    runningCount = 0;
    children = UNIFORM_CHILDREN;
    link = counted ? COUNTED : UNCOUNTED;
  }

  private BlockSource source() {
    return ((SourcedNode) this).source;
  }

  @Override
  public final long may() {
    return may;
  }

  @Override
  public final long must() {
    return must;
  }

  @Override
  public final Node child(int i) {
    return link < 0 ? source().child(this, i) : children[locate(i, UNIFORM, 1)];
  }

  @Override
  public final long tile(long row) {
    return link < 0
        ? source().tile(this, row)
        : Integer.toUnsignedLong(locate((int) (row >>> Blocks.SPAN), link >>> 1, Tiles.SIZE));
  }

  /**
   * Returns where child i is among entries of one size, the first two of which are the uniform
   * ones. It does not branch, because sparse data makes the choice unpredictable.
   */
  private int locate(int i, int firstStored, int size) {
    // The same ranking as in Block.word.
    long upTo = open() << ~i;
    int stored = firstStored + size * (Long.bitCount(upTo) - 1);
    return (stored & (int) (upTo >> 63)) | (size & (int) ((must << ~i) >> 63));
  }

  @Override
  public final long tileMay(long tile) {
    return headers[(int) tile + Tiles.MAY];
  }

  @Override
  public final long tileMust(long tile) {
    return headers[(int) tile + Tiles.MUST];
  }

  @Override
  public final long stored(long tile) {
    return (tileMay(tile) & ~tileMust(tile)) | -(headers[(int) tile + Tiles.LINK] & 1);
  }

  /** Most tiles of a lane's validity are full, and the branch is the same for all their words. */
  @Override
  public final long word(long tile, int i) {
    return (int) tile == Tiles.FULL ? -1L : super.word(tile, i);
  }

  @Override
  public final long counted() {
    return link == UNCOUNTED ? 0 : -1L;
  }

  @Override
  public final long storedCount(long wanted, int shift) {
    if (link < 0) {
      return (wanted & may) == 0 ? 0 : source().storedCount(this, wanted);
    }
    long members = Blocks.rows(must & wanted, shift);
    for (long rest = wanted & open(); rest != 0; ) {
      // Each step takes the wanted children up to the next stored one that is not wanted.
      long before = (rest - 1) & ~rest;
      long unwanted = open() & ~rest & ~before;
      long through = (unwanted - 1) & ~unwanted;
      members += storedMembers(through, shift) - storedMembers(before, shift);
      rest &= ~through;
    }
    return members;
  }

  /** Returns an open child of a resident node. */
  Node openChild(int i) {
    return children[UNIFORM + Long.bitCount(open() & ((1L << i) - 1))];
  }

  /** Returns an open tile of a resident span. */
  int openTile(int i) {
    return (link >>> 1) + Tiles.SIZE * Long.bitCount(open() & ((1L << i) - 1));
  }

  /** Returns the members of a resident node's first {@code i < 64} children. */
  long membersBefore(int i, int shift) {
    long before = (1L << i) - 1;
    return Blocks.rows(must & before, shift) + storedMembers(before, shift);
  }

  private long storedMembers(long firstChildren, int shift) {
    int stored = Long.bitCount(open() & firstChildren);
    return shift == Blocks.SPAN
        ? Tiles.members(headers, link >>> 1, (link >>> 1) + Tiles.SIZE * stored)
        : Integer.toUnsignedLong(children[UNIFORM - 1 + stored].runningCount);
  }

  @Override
  public final long flat() {
    return link < 0 ? source().flat(this) : ~open() | storedFlat();
  }

  @Override
  public final long alike(int i) {
    if (!Blocks.has(open(), i)) {
      return Blocks.has(must, i) ? must : ~may;
    }
    return link < 0 ? source().alike(this, i) : storedFlat();
  }

  private long storedFlat() {
    return (link & 1) == 0 ? 0 : headers[(link >>> 1) + Tiles.SIZE * Long.bitCount(open())];
  }

  @Override
  public final long[] words(long tile) {
    return words;
  }

  @Override
  public final long[] flatWords(long tile) {
    return (int) tile == Tiles.EMPTY ? ZEROS : (int) tile == Tiles.FULL ? ONES : words;
  }

  @Override
  public final int offset(long tile) {
    return ((int) headers[(int) tile + Tiles.LINK] >>> 1) + (int) (tile >>> 32);
  }

  /** Returns the longs that a resident span's tiles take, if it has any. */
  int longs() {
    int first = link >>> 1;
    int last = first + Tiles.SIZE * (Long.bitCount(open()) - 1);
    return last + Tiles.SIZE - first + offset(last) + Long.bitCount(stored(last)) - offset(first);
  }

  /** Returns a resident node for another parent, with the same children and tiles. */
  Node withRunningCount(int count) {
    Node node = new Node(may, must, count, children, link >>> 1, (link & 1) != 0);
    node.headers = headers;
    node.words = words;
    return node;
  }

  /** Returns the union of the summaries {@code may} of every span in a resident block. */
  long tilesInUse(int shift) {
    if (shift == Blocks.SPAN) {
      return may;
    }
    long tiles = must == 0 ? 0 : -1L;
    for (int i = UNIFORM; i < children.length && tiles != -1L; i++) {
      tiles |= children[i].tilesInUse(shift - Blocks.STEP);
    }
    return tiles;
  }

  boolean isResident() {
    return link >= 0;
  }

  public long open() {
    return may & ~must;
  }

  /** Estimates the heap of this node and those below it, with compressed pointers. */
  long sizeInBytes() {
    long size = children.length == UNIFORM ? 48 : 48 + (16 + 4L * children.length + 7) / 8 * 8;
    for (int i = UNIFORM; i < children.length; i++) {
      size += children[i].sizeInBytes();
    }
    return size;
  }
}
