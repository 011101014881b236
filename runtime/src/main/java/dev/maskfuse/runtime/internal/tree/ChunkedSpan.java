package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;

/** A span that is stored as four chunks, each in one of the forms of a Roaring container. */
public abstract class ChunkedSpan extends Node {
  public static final int CHUNKS = 4;

  /** Up to this many values or runs in a tile are worth a pass to mark their words. */
  private static final int FEW_ENTRIES = 6;

  protected ChunkedSpan(long may, long must, int members) {
    super(may, must, members);
  }

  /** Returns the number of values or runs in a chunk that has open tiles, or of its members. */
  protected abstract int entries(int chunk);

  /** Sends the members of some of its 16 tiles. */
  protected abstract void send(int chunk, int tiles, TileSink sink);

  /** Returns its members in some rows, of which none is in a full tile. */
  protected abstract int count(int chunk, int lo, int hi);

  @Override
  public void send(long tiles, TileSink sink) {
    for (long rest = tiles & open(); rest != 0; ) {
      int first = Long.numberOfTrailingZeros(rest);
      send(first / Entries.TILES, (char) (tiles >>> (first & -Entries.TILES)), sink);
      rest &= ~Entries.chunkOf(first);
    }
  }

  @Override
  public long markable() {
    long sparse = 0;
    for (long rest = open(); rest != 0; ) {
      int first = Long.numberOfTrailingZeros(rest);
      long own = rest & Entries.chunkOf(first);
      sparse |= isSparse(entries(first / Entries.TILES), own) ? own : 0;
      rest &= ~own;
    }
    return sparse;
  }

  /** Returns whether so many values or runs are few for some tiles. */
  protected static boolean isSparse(int entries, long tiles) {
    return entries <= FEW_ENTRIES * Long.bitCount(tiles);
  }

  /** Marks come to no harm from other tiles, and asking for those too saves searches. */
  @Override
  public final void mark(long tiles, Marker marker) {
    send(tiles | ~open(), marker);
  }

  @Override
  protected final long countOpen(long tiles, int shift) {
    int count = 0;
    while (tiles != 0) {
      int first = Long.numberOfTrailingZeros(tiles);
      // Empty tiles join the wanted ones around them into one range.
      long joined = (tiles | ~may) & Entries.chunkOf(first);
      long taken = joined == Entries.chunkOf(first) ? joined : Blocks.run(joined, first);
      int lo = Long.numberOfTrailingZeros(taken) % Entries.TILES << Blocks.SPAN;
      count += count(first / Entries.TILES, lo, lo + (Long.bitCount(taken) << Blocks.SPAN));
      tiles &= ~taken;
    }
    return count;
  }

  @Override
  protected final int countInTile(int from, int to) {
    int lo = from % Entries.ROWS;
    return count(from / Entries.ROWS, lo, lo + to - from);
  }
}
