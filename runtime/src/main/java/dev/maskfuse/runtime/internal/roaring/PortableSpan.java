package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.tree.ChunkedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.kernel.Blocks;

/** A span of a bitmap in portable bytes. Any number of calls may share it. */
final class PortableSpan extends ChunkedSpan {
  private final PortableContainers containers;
  private final int first;

  PortableSpan(PortableContainers containers, int first, long may, long must, int members) {
    super(may, must, members);
    this.containers = containers;
    this.first = first;
  }

  /** Returns the number of the container for a chunk that has one. */
  private int container(int chunk) {
    int i = first;
    for (int before = 0; before < chunk; before++) {
      i += ((char) (may >>> (Entries.TILES * before)) + 0xFFFF) >>> Entries.TILES;
    }
    return i;
  }

  @Override
  protected int entries(int chunk) {
    int i = container(chunk);
    return containers.chars(i) >>> (containers.isRuns(i) ? 1 : 0);
  }

  @Override
  protected void send(int chunk, int tiles, TileSink sink) {
    int i = container(chunk);
    if (!containers.isWords(i)) {
      int count = containers.chars(i);
      char[] list = containers.copyList(i, count, sink.charBuffer(count));
      Entries.send(chunk, containers.isRuns(i), list, 0, count, tiles, sink);
      return;
    }

    while (tiles != 0) {
      int tile = Integer.numberOfTrailingZeros(tiles);
      int count = Blocks.stretch(tiles, tile);
      containers.sendWords(i, Entries.TILES * chunk + tile, count, sink);
      tiles &= tiles + (1 << tile);
    }
  }

  @Override
  protected int count(int chunk, int lo, int hi) {
    int i = container(chunk);
    if (hi - lo == Entries.ROWS) {
      return containers.members(i);
    }
    if (!containers.isWords(i)) {
      return containers.countList(i, lo, hi);
    }
    return containers.countWords(i, lo, hi);
  }

  @Override
  protected long sizeInBytes() {
    return 40;
  }
}
