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

  private final ContainerCursor containers;
  private final @Nullable ContainerView[] views = new ContainerView[CHUNKS];

  RoaringSpan(ContainerPlane plane) {
    super(0, 0, LOOKED_UP);
    containers = plane.containers();
  }

  /** Moves on to the span that starts at a key. */
  Node moveTo(int key) {
    long some = 0;
    long all = 0;
    for (containers.seek(key); containers.key < key + CHUNKS; containers.advance()) {
      int chunk = containers.key - key;
      ContainerView view = views[chunk];
      if (view == null) {
        view = new ContainerView();
        views[chunk] = view;
      }
      containers.load(view);
      int tiles = summary(view);
      some |= (long) (char) tiles << (Entries.TILES * chunk);
      all |= (long) (tiles >>> Entries.TILES) << (Entries.TILES * chunk);
    }
    may = some;
    must = all;
    return this;
  }

  private static int summary(ContainerView view) {
    int size = view.size;
    boolean values = view.kind == ContainerView.Kind.VALUES;
    if (view.kind == ContainerView.Kind.WORDS) {
      return 0xFFFF;
    }
    if (size > FEW_ENTRIES) {
      return (char)
          Entries.summary(
              values ? view.value(0) : view.runStart(0),
              values ? view.value(size - 1) : view.runLast(size - 1));
    }
    int tiles = 0;
    for (int i = 0; i != size; i++) {
      tiles |=
          values
              ? 1 << (view.value(i) >>> Blocks.SPAN)
              : Entries.summary(view.runStart(i), view.runLast(i));
    }
    return tiles;
  }

  private ContainerView view(int chunk) {
    return Objects.requireNonNull(views[chunk]);
  }

  @Override
  protected int entries(int chunk) {
    return view(chunk).kind == ContainerView.Kind.WORDS ? Entries.ROWS : view(chunk).size;
  }

  @Override
  protected void send(int chunk, int tiles, TileSink sink) {
    ContainerView view = view(chunk);
    if (view.kind != ContainerView.Kind.WORDS) {
      char[] list = view.copyList(sink.charBuffer(view.chars()));
      Entries.send(chunk, view.kind == ContainerView.Kind.RUNS, list, 0, view.chars(), tiles, sink);
      return;
    }
    long[] words = sink.wordBuffer(Entries.WORDS);
    view.copyWords(words);
    while (tiles != 0) {
      int tile = Integer.numberOfTrailingZeros(tiles);
      sink.words(Entries.TILES * chunk + tile, Blocks.stretch(tiles, tile), words, 64 * tile);
      tiles &= tiles + (1 << tile);
    }
  }

  @Override
  protected int count(int chunk, int lo, int hi) {
    return view(chunk).count(lo, hi);
  }
}
