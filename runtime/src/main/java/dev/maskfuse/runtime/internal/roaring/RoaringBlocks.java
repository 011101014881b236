package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;
import org.jspecify.annotations.Nullable;

/** One call's view of a Roaring bitmap at one level above spans, where only the keys are read. */
final class RoaringBlocks extends Node {
  /** Above groups of spans, any child after this many keys is taken to have members. */
  private static final int FEW_KEYS = 16;

  private final ContainerPlane plane;
  private final int level;
  private final ContainerCursor keys;
  private int firstKey;
  private @Nullable RoaringBlocks blocks;
  private @Nullable RoaringSpan span;

  /** For {@link #countOpen}: a position that has passed only keys below {@code countedKeys}. */
  private @Nullable ContainerCursor counter;

  private int countedKeys;

  RoaringBlocks(ContainerPlane plane, int shift) {
    super(0, 0, LOOKED_UP);
    this.plane = plane;
    level = shift;
    keys = plane.containers();
  }

  /** Moves on to the block that starts at a key. */
  Node moveTo(int key) {
    firstKey = key;
    int end = endKey();
    int limit = level == Blocks.GROUP ? Integer.MAX_VALUE : FEW_KEYS;
    long some = 0;
    for (keys.seek(key); keys.key < end && limit-- > 0; keys.advance()) {
      some |= 1L << (keys.key >>> (level - Entries.SHIFT));
    }
    may = keys.key < end ? some | -1L << (keys.key >>> (level - Entries.SHIFT)) : some;
    return this;
  }

  private int endKey() {
    return Math.min(ContainerCursor.END, firstKey + (64 << (level - Entries.SHIFT)));
  }

  @Override
  public Node child(int i) {
    if (!Blocks.has(may, i)) {
      return Branch.EMPTY;
    }
    int key = firstKey + (i << (level - Entries.SHIFT));
    if (level == Blocks.GROUP) {
      if (span == null) {
        span = new RoaringSpan(plane);
      }
      return span.moveTo(key);
    }
    if (blocks == null) {
      blocks = new RoaringBlocks(plane, level - Blocks.STEP);
    }
    return blocks.moveTo(key);
  }

  @Override
  protected long countOpen(long children, int shift) {
    if (counter == null || countedKeys > firstKey) {
      counter = plane.containers();
    }
    countedKeys = endKey();
    long count = 0;
    for (counter.seek(firstKey); counter.key < countedKeys; counter.advance()) {
      count +=
          Blocks.has(children, counter.key >>> (shift - Entries.SHIFT)) ? counter.cardinality() : 0;
    }
    return count;
  }
}
