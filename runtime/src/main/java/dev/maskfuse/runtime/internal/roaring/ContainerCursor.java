package dev.maskfuse.runtime.internal.roaring;

import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MappeableContainerPointer;

/** A position among the containers of a Roaring bitmap, which only moves forwards. */
abstract sealed class ContainerCursor {
  /** The key after the last container. */
  static final int END = 1 << 16;

  /** The current container's key. */
  int key;

  /** Moves to the next container. */
  abstract void advance();

  abstract int cardinality();

  abstract void load(ContainerView view);

  /** Moves to the first container whose key is at least {@code wanted}, if it is not there yet. */
  void seek(int wanted) {
    while (key < wanted) {
      advance();
    }
  }

  /** The containers of a {@link RoaringBitmap}. */
  static final class Heap extends ContainerCursor {
    private final ContainerPointer pointer;

    Heap(RoaringBitmap bitmap) {
      pointer = bitmap.getContainerPointer();
      key = pointer.getContainer() == null ? END : pointer.key();
    }

    @Override
    void advance() {
      pointer.advance();
      key = pointer.getContainer() == null ? END : pointer.key();
    }

    @Override
    int cardinality() {
      return pointer.getCardinality();
    }

    @Override
    void load(ContainerView view) {
      view.set(pointer.getContainer());
    }
  }

  /**
   * The containers of an {@link ImmutableRoaringBitmap}, which makes a view for each one loaded.
   */
  static final class Mapped extends ContainerCursor {
    private final MappeableContainerPointer pointer;

    Mapped(ImmutableRoaringBitmap bitmap) {
      pointer = bitmap.getContainerPointer();
      key = pointer.hasContainer() ? pointer.key() : END;
    }

    @Override
    void advance() {
      pointer.advance();
      key = pointer.hasContainer() ? pointer.key() : END;
    }

    @Override
    int cardinality() {
      return pointer.getCardinality();
    }

    @Override
    void load(ContainerView view) {
      view.set(pointer.getContainer());
    }
  }
}
