package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.BlockSource;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.SourcedNode;
import dev.maskfuse.runtime.internal.tree.Tiles;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call's view of the four containers of a span, of which it decodes only the tiles asked for.
 */
final class RoaringSpan implements BlockSource {
  private static final int CHUNKS = 4;
  private static final int TILES = Chunk.TILES;
  private static final long CHUNK_TILES = (1L << TILES) - 1;

  /**
   * Up to this many values or runs are all read to find their tiles; more are taken to touch every
   * tile between the first and the last. This and the next are set by {@code FilterBench}.
   */
  private static final int FEW_ENTRIES = 128;

  /** With this many, a container is worth a plain loop over all its words. */
  private static final int MANY_ENTRIES = 512;

  private final Node node =
      new SourcedNode(this, Tiles.BORROWED, Tiles.BORROWED, /* counted= */ true);
  private final Containers containers;
  private final @Nullable Chunk[] chunks = new Chunk[CHUNKS];

  /** The tiles of the containers that are decoded in place among all their words. */
  private long dense;

  /** The container that was last decoded from. */
  private int current;

  private final TileDecoder decoder = new TileDecoder();

  RoaringSpan(ContainerPlane plane) {
    containers = plane.containers();
  }

  /** Moves on to the span that starts at a key. */
  Node moveTo(int key) {
    node.may = 0;
    node.must = 0;
    dense = 0;
    current = -1;
    for (containers.seek(key); containers.key < key + CHUNKS; containers.advance()) {
      int slot = containers.key - key;
      Chunk chunk = chunks[slot];
      if (chunk == null) {
        chunk = new Chunk();
        chunks[slot] = chunk;
      }
      containers.load(chunk);
      summarise(chunk, TILES * slot);
    }
    return node;
  }

  private void summarise(Chunk chunk, int firstTile) {
    int size = chunk.size;
    int may = 0;
    int must = 0;
    if (chunk.kind == Chunk.Kind.WORDS) {
      may = (int) CHUNK_TILES;
    } else if (size > FEW_ENTRIES) {
      boolean values = chunk.kind == Chunk.Kind.VALUES;
      may =
          touched(
              values ? chunk.value(0) : chunk.runStart(0),
              values ? chunk.value(size - 1) : chunk.runLast(size - 1));
    } else if (chunk.kind == Chunk.Kind.VALUES) {
      for (int i = 0; i < size; i++) {
        may |= 1 << (chunk.value(i) >>> Blocks.SPAN);
      }
    } else {
      for (int i = 0; i < size; i++) {
        int start = chunk.runStart(i);
        int last = chunk.runLast(i);
        may |= touched(start, last);
        must |=
            (-1 << ((start + 4095) >>> Blocks.SPAN)) & ((1 << ((last + 1) >>> Blocks.SPAN)) - 1);
      }
    }
    node.may |= (long) may << firstTile;
    node.must |= (long) must << firstTile;
    dense |= size >= MANY_ENTRIES || chunk.kind == Chunk.Kind.WORDS ? (long) may << firstTile : 0;
  }

  private static int touched(int first, int last) {
    return (2 << (last >>> Blocks.SPAN)) - (1 << (first >>> Blocks.SPAN));
  }

  private Chunk chunk(int tile) {
    return Objects.requireNonNull(chunks[tile / TILES]);
  }

  @Override
  public long flat(Node span) {
    return dense | ~span.open();
  }

  @Override
  public long tile(Node span, long row) {
    int i = (int) (row >>> Blocks.SPAN) & 63;
    if (!Blocks.has(span.open(), i)) {
      return Blocks.has(span.must, i) ? Tiles.FULL : Tiles.EMPTY;
    }
    boolean inPlace = Blocks.has(dense, i);
    if (span.headers == Tiles.BORROWED || (inPlace && span.words.length < Chunk.WORDS)) {
      span.headers = Tiles.BORROWED.clone();
      span.words = new long[inPlace ? Chunk.WORDS : 64];
    }
    Chunk chunk = chunk(i);
    if (current != i / TILES) {
      current = i / TILES;
      decoder.next = 0;
      if (chunk.kind == Chunk.Kind.WORDS) {
        chunk.copyWords(span.words);
        span.headers[Tiles.OWN + Tiles.MAY] = -1L;
        span.headers[Tiles.OWN + Tiles.MUST] = 0;
      }
    }
    int at = inPlace ? 64 * (i % TILES) : 0;
    if (chunk.kind != Chunk.Kind.WORDS) {
      decode(chunk, i % TILES, at);
      span.headers[Tiles.OWN + Tiles.MAY] = decoder.may;
      span.headers[Tiles.OWN + Tiles.MUST] = decoder.must;
    }
    return (long) at << 32 | Tiles.OWN;
  }

  /** Only a caller that will run over several tiles asks this, so now they are decoded. */
  @Override
  public long alike(Node span, int i) {
    long tiles = dense & CHUNK_TILES << (i & -TILES);
    Chunk chunk = chunk(i);
    if (chunk.kind != Chunk.Kind.WORDS) {
      int resume = decoder.next;
      for (int later = i + 1; later < 64 && Blocks.has(tiles, later); later++) {
        decode(chunk, later % TILES, 64 * (later % TILES));
      }
      decoder.next = resume;
    }
    return tiles;
  }

  /** Writes a tile's words from an index of the node's. */
  private void decode(Chunk chunk, int tile, int at) {
    long[] words = node.words;
    System.arraycopy(Node.ZEROS, 0, words, at, 64);
    decoder.decode(chunk, tile, words, at);
    Words.fill(words, at, decoder.must, -1L);
  }

  @Override
  public long storedCount(Node span, long children) {
    long count = 0;
    for (long rest = children & span.may; rest != 0; ) {
      int i = Long.numberOfTrailingZeros(rest);
      int first = i % TILES;
      // Empty tiles join the wanted ones around them into one range.
      int tiles = Math.min(TILES - first, Blocks.stretch(rest | ~span.may, i));
      count += chunk(i).count(first << Blocks.SPAN, (first + tiles) << Blocks.SPAN);
      rest = Blocks.from(rest, i + tiles);
    }
    return count;
  }
}
