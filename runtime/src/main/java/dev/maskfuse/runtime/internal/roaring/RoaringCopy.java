package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Blocks;
import org.roaringbitmap.RoaringBitmap;

/** Copies a Roaring bitmap into a resident plane, a tile at a time. */
public final class RoaringCopy {
  private RoaringCopy() {}

  /** Takes a bitmap that has no member past the length. */
  public static Plane of(RoaringBitmap rows, long length) {
    TreeBuilder tree = new TreeBuilder(length);
    Chunk chunk = new Chunk();
    reserve(rows, chunk, tree);
    TileDecoder tiles = new TileDecoder();
    long[] words = new long[64];
    for (Containers at = new Containers.Heap(rows); at.key != Containers.END; at.advance()) {
      long base = (long) at.key << Chunk.SHIFT;
      at.load(chunk);
      if (chunk.kind == Chunk.Kind.WORDS) {
        long[] all = tree.buffer(Chunk.WORDS);
        chunk.copyWords(all);
        tree.addWords(base, all, Chunk.WORDS);
        continue;
      }
      tiles.next = 0;
      for (int i = tiles.nextTile(chunk, 0); i < Chunk.TILES; i = tiles.nextTile(chunk, i + 1)) {
        long start = Blocks.childStart(base, Blocks.SPAN, i);
        tiles.decode(chunk, i, words, 0);
        tree.addChildren(start, Blocks.TILE, tiles.must);
        tree.addTile(start, words, tiles.may & ~tiles.must);
      }
    }
    return tree.build();
  }

  /** Growing the arrays step by step would cost more than this pass over the containers. */
  private static void reserve(RoaringBitmap rows, Chunk chunk, TreeBuilder tree) {
    int tiles = 0;
    int words = 0;
    for (Containers at = new Containers.Heap(rows); at.key != Containers.END; at.advance()) {
      at.load(chunk);
      tiles += Math.min(Chunk.TILES + 1, chunk.size);
      words += Math.min(Chunk.WORDS, 2 * chunk.size);
    }
    tree.reserve(tiles, words + 64);
  }
}
