package dev.maskfuse.runtime.internal;

/**
 * The layout of a node: three consecutive longs, of which the first two are the summaries.
 *
 * <p>The third, the link, holds from its top: 32 bits of running count, 31 bits for the index of
 * the first stored child, and a flag. Only open children are stored, one after another, so a child
 * is found by its rank among them. The running count is the sum, modulo 2<sup>32</sup>, of the
 * members of this node and of every node before it in the array, so the members of consecutive
 * siblings are one subtraction.
 *
 * <p>On a tile the flag says that all 64 words are stored. On a span it says that some tiles are
 * flat; their set is then the first long of a filler node after the span's last tile.
 */
final class Nodes {
  static final int MAY = 0;
  static final int MUST = 1;
  static final int LINK = 2;
  static final int SIZE = 3;

  /** Every array of nodes starts with an empty block and a full one, which serve all levels. */
  static final int EMPTY = 0;

  static final int FULL = SIZE;

  /** The index of the first node of an operand's own. */
  static final int OWN = 2 * SIZE;

  private Nodes() {}

  /** Returns an array of {@code size} longs that starts with the two uniform blocks. */
  static long[] allocate(int size) {
    long[] nodes = new long[size];
    // A read of an unstored word loads the long before the first child, and discards it.
    nodes[EMPTY + LINK] = link(0, 1, false);
    nodes[FULL + MAY] = -1L;
    nodes[FULL + MUST] = -1L;
    nodes[FULL + LINK] = link(0, 1, false);
    return nodes;
  }

  static long link(int runningCount, int firstChild, boolean flat) {
    return (long) runningCount << 32 | (long) firstChild << 1 | (flat ? 1 : 0);
  }

  static int firstChild(long link) {
    return (int) link >>> 1;
  }

  static boolean isFlat(long link) {
    return (link & 1) != 0;
  }

  /** Returns the open children of the node at an index. */
  static long open(long[] nodes, int at) {
    return nodes[at + MAY] & ~nodes[at + MUST];
  }

  /** Returns the members of the siblings stored in {@code nodes[from, to)}. */
  static long members(long[] nodes, int from, int to) {
    return ((nodes[to - 1] >>> 32) - (nodes[from - 1] >>> 32)) & 0xFFFF_FFFFL;
  }
}
