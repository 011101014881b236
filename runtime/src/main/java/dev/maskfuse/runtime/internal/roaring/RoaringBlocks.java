package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.tree.BlockSource;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.SourcedNode;
import dev.maskfuse.runtime.internal.tree.Tiles;
import dev.maskfuse.runtime.kernel.Blocks;
import org.jspecify.annotations.Nullable;

/** One call's view of a Roaring bitmap at one level above spans, where only the keys are read. */
final class RoaringBlocks implements BlockSource {
  private final ContainerPlane plane;
  private final int shift;
  private final Node node =
      new SourcedNode(this, Tiles.BORROWED, Tiles.BORROWED, /* counted= */ true);
  private final Containers keys;
  private int firstKey;
  private @Nullable RoaringBlocks blocks;
  private @Nullable RoaringSpan span;

  /** For {@link #storedCount}: a position that has passed only keys below {@code countedKeys}. */
  private @Nullable Containers counter;

  private int countedKeys;

  RoaringBlocks(ContainerPlane plane, int shift) {
    this.plane = plane;
    this.shift = shift;
    keys = plane.containers();
  }

  /** Moves on to the block that starts at a key. */
  Node moveTo(int key) {
    firstKey = key;
    int end = endKey();
    long may = 0;
    for (keys.seek(key); keys.key < end; keys.advance()) {
      may |= 1L << (keys.key >>> (shift - Chunk.SHIFT));
    }
    node.may = may;
    return node;
  }

  private int endKey() {
    return Math.min(Containers.END, firstKey + (64 << (shift - Chunk.SHIFT)));
  }

  @Override
  public Node child(Node parent, int i) {
    if (!Blocks.has(parent.may, i)) {
      return Node.UNIFORM_CHILDREN[0];
    }
    int key = firstKey + (i << (shift - Chunk.SHIFT));
    if (shift == Blocks.GROUP) {
      span = span == null ? new RoaringSpan(plane) : span;
      return span.moveTo(key);
    }
    blocks = blocks == null ? new RoaringBlocks(plane, shift - Blocks.STEP) : blocks;
    return blocks.moveTo(key);
  }

  @Override
  public long storedCount(Node block, long children) {
    if (counter == null || countedKeys > firstKey) {
      counter = plane.containers();
    }
    countedKeys = endKey();
    long count = 0;
    for (counter.seek(firstKey); counter.key < countedKeys; counter.advance()) {
      count +=
          Blocks.has(children, counter.key >>> (shift - Chunk.SHIFT)) ? counter.cardinality() : 0;
    }
    return count;
  }
}
