package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.NativeLibrary;
import dev.maskfuse.bench.harness.Worker;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongSupplier;
import org.roaringbitmap.RoaringBitmap;

/**
 * Runs filters in C, with the plans of {@link RoaringEngine} and {@link RoaringLeapfrog}. One
 * native call does all the filters, so JNI's cost does not count.
 */
final class CRoaring {
  static {
    NativeLibrary.load(CRoaring.class, "-lroaring");
  }

  private CRoaring() {}

  /** Replaces the index and the filters that the C code holds. */
  static Worker<Terminal> askedAll(Index index, List<Filter> filters, boolean leapfrog) {
    // Its intersections of arrays are vectorised, so it gains from more of them than Java does.
    double spread = RoaringEngine.spreadFor(index);
    clear(index.length(), spread < 1 ? spread : Double.POSITIVE_INFINITY);
    for (RoaringBitmap bitmap : index.bitmaps()) {
      ByteBuffer bytes = ByteBuffer.allocateDirect(bitmap.serializedSizeInBytes());
      bitmap.serialize(bytes);
      addBitmap(bytes);
    }
    for (Filter filter : filters) {
      addFilter(filter.clauses, filter.excluded, filter.lo, filter.hi, false);
      filter
          .parts()
          .forEach(part -> addFilter(part.clauses, part.excluded, part.lo, part.hi, true));
    }
    return terminal ->
        switch (terminal) {
          case COUNT -> counts();
          case ANY -> pages(1, leapfrog);
          case PAGE -> pages(Terminal.PAGE_SIZE, leapfrog);
          case ALL_ROWS -> sumsOfRows();
          case KEEP -> {
            keep();
            yield (LongSupplier) CRoaring::digestOfKept;
          }
        };
  }

  private static native void clear(long length, double spread);

  private static native void addBitmap(ByteBuffer portable);

  private static native void addFilter(
      int[][] clauses, int[] excluded, long lo, long hi, boolean isPart);

  private static native long counts();

  private static native long pages(int size, boolean leapfrog);

  private static native long sumsOfRows();

  private static native void keep();

  private static native long digestOfKept();
}
