package dev.maskfuse.bench.planes;

import dev.maskfuse.runtime.Plane;
import java.util.BitSet;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.apache.lucene.search.DocIdSet;
import org.apache.lucene.util.FixedBitSet;
import org.roaringbitmap.ImmutableBitmapDataProvider;

/** Reduces a result in any contestant's form to a number, outside the timed call. */
final class Digests {
  private Digests() {}

  /** A set of rows becomes the sum of its rows plus their number. */
  static long of(Object result) {
    long[] digest = {0};
    if (result instanceof Object[] parts) {
      Stream.of(parts).forEach(part -> digest[0] = 31 * digest[0] + of(part));
    } else if (result instanceof Plane plane) {
      plane.forEachRun((start, end) -> digest[0] += (start + end + 1) * (end - start) / 2);
    } else if (result instanceof ImmutableBitmapDataProvider bitmap) {
      bitmap.forEach(row -> digest[0] += row + 1L);
    } else if (result instanceof FixedBitSet set) {
      BitSet.valueOf(set.getBits()).stream().forEach(row -> digest[0] += row + 1L);
    } else if (result instanceof DocIdSet set) {
      LuceneSets.forEach(set, row -> digest[0] += row + 1L);
    } else if (result instanceof LongSupplier later) {
      return later.getAsLong();
    } else {
      return (Long) result;
    }
    return digest[0];
  }
}
