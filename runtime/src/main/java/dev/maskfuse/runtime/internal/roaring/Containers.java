package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.nio.ByteBuffer;
import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MappeableContainerPointer;

/** A position among the containers of a Roaring bitmap, which only moves forwards. */
abstract sealed class Containers {
  /** The key after the last container. */
  static final int END = 1 << 16;

  /** The current container's key. */
  int key;

  /** Moves to the next container. */
  abstract void advance();

  abstract int cardinality();

  abstract void load(Chunk chunk);

  /** Moves to the first container whose key is at least {@code wanted}, if it is not there yet. */
  void seek(int wanted) {
    while (key < wanted) {
      advance();
    }
  }

  /** The containers of a {@link RoaringBitmap}. */
  static final class Heap extends Containers {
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
    void load(Chunk chunk) {
      chunk.set(pointer.getContainer());
    }
  }

  /**
   * The containers of an {@link ImmutableRoaringBitmap}, which makes a view for each one loaded.
   */
  static final class Mapped extends Containers {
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
    void load(Chunk chunk) {
      chunk.set(pointer.getContainer());
    }
  }

  /** The containers in a little-endian buffer that {@link PortableRoaring} has checked. */
  static final class Portable extends Containers {
    private final ByteBuffer bytes;
    private final boolean hasRuns;
    private final int size;
    private final int keys;
    private int index;

    Portable(ByteBuffer bytes) {
      this.bytes = bytes;
      hasRuns = bytes.getChar(0) == PortableRoaring.COOKIE_WITH_RUNS;
      size = hasRuns ? bytes.getChar(2) + 1 : bytes.getInt(4);
      keys = hasRuns ? 4 + (size + 7) / 8 : 8;
      key = keyAt(0);
    }

    private int keyAt(int i) {
      return i < size ? bytes.getChar(keys + 4 * i) : END;
    }

    @Override
    void advance() {
      key = keyAt(++index);
    }

    @Override
    void seek(int wanted) {
      // Keys are distinct, so the one wanted is no further off than their difference.
      int to = Math.min(size, index + Math.max(0, wanted - key));
      while (index < to) {
        int middle = (index + to) >>> 1;
        if (keyAt(middle) < wanted) {
          index = middle + 1;
        } else {
          to = middle;
        }
      }
      key = keyAt(index);
    }

    @Override
    int cardinality() {
      return cardinality(index);
    }

    private int cardinality(int i) {
      return bytes.getChar(keys + 4 * i + 2) + 1;
    }

    private boolean isRuns(int i) {
      return hasRuns && (bytes.get(4 + i / 8) >> (i % 8) & 1) != 0;
    }

    @Override
    void load(Chunk chunk) {
      int at = body();
      if (isRuns(index)) {
        chunk.set(Chunk.Kind.RUNS, bytes.getChar(at), bytes, at + 2);
      } else {
        int members = cardinality();
        chunk.set(
            members <= PortableRoaring.MAX_ARRAY ? Chunk.Kind.VALUES : Chunk.Kind.WORDS,
            members,
            bytes,
            at);
      }
    }

    private int body() {
      int at = keys + 4 * size;
      if (!hasRuns || size >= PortableRoaring.MIN_FOR_OFFSETS) {
        return bytes.getInt(at + 4 * index);
      }
      for (int i = 0; i < index; i++) {
        at +=
            isRuns(i)
                ? 2 + 4 * bytes.getChar(at)
                : 2 * Math.min(cardinality(i), PortableRoaring.MAX_ARRAY);
      }
      return at;
    }
  }
}
