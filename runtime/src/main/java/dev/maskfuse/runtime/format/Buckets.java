package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.util.List;
import java.util.stream.LongStream;
import org.roaringbitmap.RoaringBitmap;

/** 64-bit Roaring: a 32-bit bitmap for each high half, which is a fragment. */
final class Buckets {
  /** A key or a size, and an empty bitmap. */
  private static final int MIN_BUCKET_BYTES = 12;

  private Buckets() {}

  /** Writes the portable form, with the empty buckets below the last if there are few enough. */
  static void write(RowAddressMap map, long maxFragment, int maxEmpty, ByteSink out) {
    long[] fragments = map.fragments();
    List<RowSelection> selections = selections(map, fragments);
    checkWritable(fragments, selections, maxFragment);
    long span = fragments.length == 0 ? 0 : fragments[fragments.length - 1] + 1;
    boolean fillsGaps = span - fragments.length <= maxEmpty;
    out.u64(fillsGaps ? span : fragments.length);
    long next = 0;
    for (int i = 0; i < fragments.length; i++) {
      for (; fillsGaps && next < fragments[i]; next++) {
        out.u32(next);
        out.bitmap(new RoaringBitmap());
      }
      out.u32(fragments[i]);
      out.bitmap(selections.get(i).toRoaring());
      next++;
    }
  }

  /** Returns the selection of each of a map's fragments. */
  static List<RowSelection> selections(RowAddressMap map, long[] fragments) {
    return LongStream.of(fragments)
        .mapToObj(fragment -> map.selection(fragment).orElseThrow())
        .toList();
  }

  private static void checkWritable(
      long[] fragments, List<RowSelection> selections, long maxFragment) {
    long leastBytes = 0;
    for (int i = 0; i < fragments.length; i++) {
      if (fragments[i] > maxFragment) {
        throw new IllegalArgumentException(
            "Fragment %s is above this format's limit of %s".formatted(fragments[i], maxFragment));
      }
      RowSelection selection = selections.get(i);
      if (selection.isOpenEnded()) {
        throw new IllegalArgumentException(
            "Fragment %s is Full or open-ended, and this format lists rows.".formatted(fragments[i])
                + " Call resolve with the fragments' lengths first.");
      }
      leastBytes += PortableRoaring.leastBytes(selection.count(Plane.MAX_LENGTH));
    }
    ByteSink.checkSize(leastBytes);
  }

  static RowAddressMap read(ByteSource in, long maxFragment) {
    long count = in.u64("the number of buckets");
    checkCount(in, in.position() - 8, count);
    RowAddressMap map = new RowAddressMap();
    long previous = -1;
    for (long i = 0; i < count; i++) {
      int at = in.position();
      long key = in.u32("a bucket's key");
      if (key > maxFragment) {
        throw in.malformed(at, "bucket %s is above the limit of %s", key, maxFragment);
      }
      if (key <= previous) {
        throw in.malformed(at, "bucket %s follows bucket %s", key, previous);
      }
      map.put(key, RowSelection.of(PortableRoaring.read(in)));
      previous = key;
    }
    return map;
  }

  /** Reads Delta's native form, which has a size in place of each key. */
  static RowAddressMap readNative(ByteSource in) {
    long count = in.u32("the number of buckets");
    checkCount(in, in.position() - 4, count);
    RowAddressMap map = new RowAddressMap();
    for (long key = 0; key < count; key++) {
      ByteSource bucket = in.section(in.u32("a bucket's size"), "a bucket");
      map.put(key, RowSelection.of(PortableRoaring.read(bucket)));
      bucket.expectEnd("a bucket's bitmap");
    }
    return map;
  }

  private static void checkCount(ByteSource in, int at, long count) {
    if (count < 0 || count > in.remaining() / MIN_BUCKET_BYTES) {
      throw in.malformed(
          at,
          "truncated: %s buckets do not fit in %s bytes",
          Long.toUnsignedString(count),
          in.remaining());
    }
  }
}
