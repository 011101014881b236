package dev.maskfuse.bench.planes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.lucene.search.DocIdSet;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BitDocIdSet;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.RoaringDocIdSet;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.IntConsumer;
import org.roaringbitmap.RoaringBitmap;

/** Holds bitmaps in Lucene's forms. */
final class LuceneSets {
  /** Nobody would spend more than this on the flat words of one index. */
  private static final long MAX_FLAT_BYTES = 256L << 20;

  private LuceneSets() {}

  static boolean fitsFlat(Index index) {
    return index.flatBytes() <= MAX_FLAT_BYTES;
  }

  static FixedBitSet[] flat(Index index) {
    return index.bitmaps().stream().map(bitmap -> flat(bitmap, index)).toArray(FixedBitSet[]::new);
  }

  private static FixedBitSet flat(RoaringBitmap bitmap, Index index) {
    int length = Math.toIntExact(index.length());
    long[] words = Arrays.copyOf(BitSetUtil.toLongArray(bitmap), FixedBitSet.bits2words(length));
    return new FixedBitSet(words, length);
  }

  /** Chooses as Lucene's query cache does: flat words from one row in a hundred. */
  static DocIdSet[] cached(Index index) {
    return index.bitmaps().stream().map(bitmap -> cached(bitmap, index)).toArray(DocIdSet[]::new);
  }

  private static DocIdSet cached(RoaringBitmap bitmap, Index index) {
    if (bitmap.getLongCardinality() * 100 >= index.length()) {
      return new BitDocIdSet(flat(bitmap, index), bitmap.getLongCardinality());
    }
    RoaringDocIdSet.Builder rows = new RoaringDocIdSet.Builder(Math.toIntExact(index.length()));
    bitmap.forEach((IntConsumer) rows::add);
    return rows.build();
  }

  static void forEach(DocIdSet set, IntConsumer action) {
    try {
      DocIdSetIterator rows = Objects.requireNonNullElse(set.iterator(), DocIdSetIterator.empty());
      for (int row = rows.nextDoc(); row != DocIdSetIterator.NO_MORE_DOCS; row = rows.nextDoc()) {
        action.accept(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
