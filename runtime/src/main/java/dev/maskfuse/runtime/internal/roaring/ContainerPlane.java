package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Region;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ImmutableBitmapDataProvider;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** A borrowed Roaring bitmap: on the heap, mapped, or as portable bytes. */
public abstract class ContainerPlane extends AbstractPlane {
  private final ImmutableBitmapDataProvider bitmap;

  /** If it is portable bytes, which never change, the summaries and counts of their spans. */
  private final @Nullable Branch directory;

  protected ContainerPlane(
      ImmutableBitmapDataProvider bitmap, @Nullable Branch directory, long length) {
    super(length, directory == null ? -1L : directory.tilesInUse(Blocks.rootShift(length)));
    this.bitmap = bitmap;
    this.directory = directory;
  }

  /** Returns a position at the first container. */
  ContainerCursor containers() {
    return bitmap instanceof RoaringBitmap heap
        ? new ContainerCursor.Heap(heap)
        : new ContainerCursor.Mapped((ImmutableRoaringBitmap) bitmap);
  }

  @Override
  public Region top() {
    return directory != null
        ? directory
        : new RoaringBlocks(this, Blocks.rootShift(length())).moveTo(0);
  }

  @Override
  public long counted() {
    return -1L;
  }

  @Override
  public boolean has(long row) {
    return bitmap.contains((int) row);
  }

  @Override
  public long word(long row) {
    long word = 0;
    for (int i = 0; i < 64; i++) {
      word |= (has((row & -64) + i) ? 1L : 0) << i;
    }
    return word;
  }

  @Override
  public long count(long lo, long hi) {
    return count(lo, hi, Long.MAX_VALUE);
  }

  @Override
  public long storedCount(long lo, long hi) {
    return count(lo, hi);
  }

  @Override
  public boolean any(long lo, long hi) {
    return hi - lo == 1 ? has(lo) : atLeast(lo, hi, 1);
  }

  @Override
  public boolean atLeast(long lo, long hi, long k) {
    return count(lo, hi, k) >= k;
  }

  /** Counts members until there are enough. */
  private long count(long lo, long hi, long enough) {
    if (directory != null) {
      return directory.count(lo, hi, length());
    }
    ContainerCursor at = containers();
    long count = 0;
    for (at.seek((int) (lo >>> Entries.SHIFT)); count < enough; at.advance()) {
      long start = (long) at.key << Entries.SHIFT;
      if (start >= hi) {
        break;
      }
      if (lo <= start && start + Entries.ROWS <= hi) {
        count += at.cardinality();
      } else {
        ContainerView edge = new ContainerView();
        at.load(edge);
        count +=
            edge.count((int) Math.max(0, lo - start), (int) Math.min(Entries.ROWS, hi - start));
      }
    }
    return count;
  }

  @Override
  protected long findMember(long k) {
    if (directory != null) {
      return directory.select(k, length());
    }
    ContainerCursor at = containers();
    for (; at.key != ContainerCursor.END && k >= at.cardinality(); at.advance()) {
      k -= at.cardinality();
    }
    if (at.key == ContainerCursor.END) {
      return -1;
    }
    ContainerView view = new ContainerView();
    at.load(view);
    int below = 0;
    for (int step = Entries.ROWS / 2; step > 0; step /= 2) {
      below += view.count(0, below + step) <= k ? step : 0;
    }
    long row = ((long) at.key << Entries.SHIFT) + below;
    return row < length() ? row : -1;
  }

  /** Each read starts from the first key, so this copies the rows. */
  @Override
  public AbstractPlane seekable(long lo, long hi) {
    return Copies.of(this, lo, hi);
  }

  @Override
  public long sizeInBytes() {
    return 40
        + (directory != null
            ? PortableContainers.VIEW_BYTES
                + directory.sizeInBytes()
                + bitmap.serializedSizeInBytes()
            : bitmap.getLongSizeInBytes());
  }
}
