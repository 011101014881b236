package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.tree.ChunkedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call's view of the four containers of one span after another, in a bitmap that may change.
 */
final class RoaringSpan extends ChunkedSpan {
  /**
   * Up to this many values or runs are all read to find their tiles; more are taken to touch every
   * tile between the first and the last. Set by {@code FilterBench}.
   */
  private static final int FEW_ENTRIES = 24;

  private final Containers containers;
  private final @Nullable Chunk[] chunks = new Chunk[CHUNKS];

  RoaringSpan(ContainerPlane plane) {
    super(0, 0, LOOKED_UP);
    containers = plane.containers();
  }

  /** Moves on to the span that starts at a key. */
  Node moveTo(int key) {
    long some = 0;
    long all = 0;
    for (containers.seek(key); containers.key < key + CHUNKS; containers.advance()) {
      int slot = containers.key - key;
      Chunk chunk = chunks[slot];
      if (chunk == null) {
        chunk = new Chunk();
        chunks[slot] = chunk;
      }
      containers.load(chunk);
      int tiles = summary(chunk);
      some |= (long) (char) tiles << (Entries.TILES * slot);
      all |= (long) (tiles >>> Entries.TILES) << (Entries.TILES * slot);
    }
    may = some;
    must = all;
    return this;
  }

  private static int summary(Chunk chunk) {
    int size = chunk.size;
    boolean values = chunk.kind == Chunk.Kind.VALUES;
    if (chunk.kind == Chunk.Kind.WORDS) {
      return 0xFFFF;
    }
    if (size > FEW_ENTRIES) {
      return (char)
          Entries.summary(
              values ? chunk.value(0) : chunk.runStart(0),
              values ? chunk.value(size - 1) : chunk.runLast(size - 1));
    }
    int tiles = 0;
    for (int i = 0; i != size; i++) {
      tiles |=
          values
              ? 1 << (chunk.value(i) >>> Blocks.SPAN)
              : Entries.summary(chunk.runStart(i), chunk.runLast(i));
    }
    return tiles;
  }

  private Chunk chunk(int slot) {
    return Objects.requireNonNull(chunks[slot]);
  }

  @Override
  protected int entries(int slot) {
    return chunk(slot).kind == Chunk.Kind.WORDS ? Entries.ROWS : chunk(slot).size;
  }

  @Override
  protected void send(int slot, int tiles, TileSink sink) {
    Chunk chunk = chunk(slot);
    if (chunk.kind != Chunk.Kind.WORDS) {
      char[] list = chunk.copyList(sink.charBuffer(chunk.chars()));
      Entries.send(slot, chunk.kind == Chunk.Kind.RUNS, list, 0, chunk.chars(), tiles, sink);
      return;
    }
    long[] words = sink.wordBuffer(Entries.WORDS);
    chunk.copyWords(words);
    while (tiles != 0) {
      int tile = Integer.numberOfTrailingZeros(tiles);
      sink.words(Entries.TILES * slot + tile, Blocks.stretch(tiles, tile), words, 64 * tile);
      tiles &= tiles + (1 << tile);
    }
  }

  @Override
  protected int count(int slot, int lo, int hi) {
    return chunk(slot).count(lo, hi);
  }
}
