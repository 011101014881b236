package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A block above spans that stores its open children, which are found by their rank among them. */
public final class Branch extends Node {
  /** Every array of children starts with the two uniform nodes, which serve all levels. */
  static final int UNIFORM = 2;

  private static final Node[] NO_CHILDREN = new Node[UNIFORM];

  /** Up to this many children's counts are added up when they are needed. */
  private static final int FEW_CHILDREN = 8;

  public static final Branch EMPTY = new Branch(0, 0, 0, NO_CHILDREN, null);
  public static final Branch FULL = new Branch(-1L, -1L, 0, NO_CHILDREN, null);

  static {
    NO_CHILDREN[0] = EMPTY;
    NO_CHILDREN[1] = FULL;
  }

  private final Node[] children;

  /** By rank, the members of the open children before it, as an unsigned number. */
  private final int @Nullable [] before;

  private Branch(long may, long must, int members, Node[] children, int @Nullable [] before) {
    super(may, must, members);
    this.children = children;
    this.before = before;
  }

  /** Returns a block whose open children, which are counted, are the first of an array. */
  static Branch of(long may, long must, Node[] open, int shift) {
    int size = Long.bitCount(may & ~must);
    Node[] children = size == 0 ? NO_CHILDREN : Arrays.copyOf(NO_CHILDREN, UNIFORM + size);
    System.arraycopy(open, 0, children, UNIFORM, size);
    int[] before = size <= FEW_CHILDREN ? null : new int[size + 1];
    int members = 0;
    for (int rank = 0; rank < size; rank++) {
      members += (int) open[rank].storedCount(-1L, shift - Blocks.STEP);
      if (before != null) {
        before[rank + 1] = members;
      }
    }
    // Each open child lacks a row, and a root of 2^32 rows has four children.
    assert members != UNCOUNTED && members != LOOKED_UP;
    return new Branch(may, must, members, children, before);
  }

  @Override
  public Node child(int i) {
    return children[slot(open(), must, i)];
  }

  /** Returns a child's index. It does not branch, because sparse data makes that unpredictable. */
  static int slot(long open, long must, int i) {
    // Bit i moves to the sign, and the bits that rank it stay below.
    long upTo = open << ~i;
    int stored = UNIFORM - 1 + Long.bitCount(upTo);
    return (stored & (int) (upTo >> 63)) | (int) (must >>> i & 1);
  }

  @Override
  protected long countOpen(long wanted, int shift) {
    long count = 0;
    while (wanted != 0) {
      int from = Long.bitCount(open() & ~wanted & (wanted - 1));
      long taken = Blocks.leading(open() & (wanted | -wanted), wanted);
      count += countRanks(from, from + Long.bitCount(taken), shift);
      wanted &= ~taken;
    }
    return count;
  }

  private long countRanks(int from, int to, int shift) {
    if (before != null) {
      return Integer.toUnsignedLong(before[to] - before[from]);
    }
    long count = 0;
    for (int rank = from; rank < to; rank++) {
      count += children[UNIFORM + rank].storedCount(-1L, shift - Blocks.STEP);
    }
    return count;
  }

  /** Returns the members of {@code [lo, hi)} in a root that has none past its length. */
  public long count(long lo, long hi, long length) {
    int shift = Blocks.rootShift(length);
    return lo == 0 && hi == length ? storedCount(-1L, shift) : count(-1L, lo, hi, 0, shift);
  }

  /** Returns the member of such a root that has rank {@code k >= 0}, or -1 if there are too few. */
  public long select(long k, long length) {
    int shift = Blocks.rootShift(length);
    if (k >= storedCount(-1L, shift)) {
      return -1;
    }
    long start = 0;
    for (Node node = this; ; shift -= Blocks.STEP) {
      int i = 0;
      for (int step = 32; step > 0; step >>= 1) {
        i += node.storedCount((1L << (i + step)) - 1, shift) <= k ? step : 0;
      }
      k -= node.storedCount((1L << i) - 1, shift);
      start = Blocks.childStart(start, shift, i);
      if (Blocks.has(node.must, i)) {
        return start + k;
      }
      if (shift == Blocks.SPAN) {
        return start + selectInTile(node, i << Blocks.SPAN, k);
      }
      node = node.child(i);
    }
  }

  private static int selectInTile(Node span, int first, long k) {
    int row = first;
    for (int step = 2048; step > 0; step >>= 1) {
      int members = span.countInTile(row, row + step);
      if (members <= k) {
        k -= members;
        row += step;
      }
    }
    return row - first;
  }

  /** Returns the union of the summaries {@code may} of every span in this block. */
  public long tilesInUse(int shift) {
    long tiles = must == 0 ? 0 : -1L;
    for (int i = UNIFORM; i < children.length && tiles != -1L; i++) {
      tiles |=
          shift == Blocks.GROUP
              ? children[i].may
              : ((Branch) children[i]).tilesInUse(shift - Blocks.STEP);
    }
    return tiles;
  }

  /** The spans of one tree are all shareable or all borrowed, but a branch may have none. */
  @Override
  boolean isShareable() {
    for (int i = UNIFORM; i < children.length; i++) {
      if (!children[i].isShareable()) {
        return false;
      }
      if (!(children[i] instanceof Branch)) {
        break;
      }
    }
    return true;
  }

  @Override
  boolean isMapped() {
    return Arrays.stream(children, UNIFORM, children.length).anyMatch(Node::isMapped);
  }

  @Override
  public long sizeInBytes() {
    long size = children.length == UNIFORM ? 40 : 40 + arraySize(4L * children.length);
    for (int i = UNIFORM; i < children.length; i++) {
      size += children[i].sizeInBytes();
    }
    return before == null ? size : size + arraySize(4L * before.length);
  }
}
