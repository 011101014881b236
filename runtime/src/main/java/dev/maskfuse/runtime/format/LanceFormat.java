package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.nio.ByteBuffer;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/**
 * The bytes of Lance's row-address tree map: for each fragment, a portable RoaringBitmap or a mark
 * for Full. What is written depends on the rows alone, and not on how the map was built. Both
 * directions cost containers, not rows.
 */
public final class LanceFormat {
  private LanceFormat() {}

  /**
   * Writes a map, with run containers where they are smallest. The format cannot record that a
   * selection is open-ended: it is written as the rest of 2<sup>32</sup> rows, in about 900 KB, so
   * {@linkplain RowAddressMap#resolve resolve} such a map first if you can.
   *
   * @throws IllegalArgumentException if the result would pass 2 GiB
   */
  public static byte[] write(RowAddressMap map) {
    return write(map, true);
  }

  /**
   * Writes a map without run containers, as Lance does when it is built on Rust roaring 0.10.
   *
   * @throws IllegalArgumentException if a selection other than Full is open-ended, which would take
   *     512 MiB, or if the result would pass 2 GiB
   */
  public static byte[] writeWithoutRuns(RowAddressMap map) {
    return write(map, false);
  }

  private static byte[] write(RowAddressMap map, boolean withRuns) {
    long[] fragments = map.fragments();
    List<RowSelection> selections = Buckets.selections(map, fragments);
    refuseEarly(fragments, selections, withRuns);
    ByteSink out = new ByteSink();
    out.u32(fragments.length);
    for (int i = 0; i < fragments.length; i++) {
      RowSelection selection = selections.get(i);
      out.u32(fragments[i]);
      if (selection instanceof RowSelection.Full) {
        out.u32(0);
        continue;
      }
      RoaringBitmap bitmap =
          selection.isOpenEnded()
              ? selection.toPlane(Plane.MAX_LENGTH).toRoaring()
              : selection.toRoaring();
      if (!withRuns) {
        bitmap.removeRunCompression();
      }
      out.u32(bitmap.serializedSizeInBytes());
      out.bitmap(bitmap);
    }
    return out.toArray();
  }

  /** Refuses, before anything large is built, what is bound to be too large. */
  private static void refuseEarly(
      long[] fragments, List<RowSelection> selections, boolean withRuns) {
    long leastBytes = 0;
    for (int i = 0; i < fragments.length; i++) {
      RowSelection selection = selections.get(i);
      if (selection instanceof RowSelection.Full) {
        continue;
      }
      if (selection.isOpenEnded() && !withRuns) {
        throw new IllegalArgumentException(
            "Fragment %s is open-ended, and without runs would take 512 MiB. Call resolve with"
                    .formatted(fragments[i])
                + " the fragments' lengths first.");
      }
      long rows = selection.count(Plane.MAX_LENGTH);
      leastBytes += withRuns ? PortableRoaring.leastBytes(rows) : rows / 8;
    }
    ByteSink.checkSize(leastBytes);
  }

  /**
   * Reads a map of Partial and Full fragments, and advances the buffer's position past it. The map
   * shares nothing with the buffer.
   *
   * @throws MalformedDataException if the bytes are truncated, out of order or inconsistent; the
   *     position is then unchanged
   */
  public static RowAddressMap read(ByteBuffer bytes) {
    return ByteSource.read(bytes, LanceFormat::readMap);
  }

  private static RowAddressMap readMap(ByteSource in) {
    long entries = in.u32("the number of fragments");
    in.need(8 * entries, "a map of " + entries + " fragments");
    RowAddressMap map = new RowAddressMap();
    long previous = -1;
    for (long entry = 0; entry < entries; entry++) {
      long fragment = in.u32("a fragment");
      checkFragment(in, in.position() - 4, fragment, previous);
      long size = in.u32("a bitmap's size");
      if (size == 0) {
        map.insertFragment(fragment);
      } else {
        ByteSource bitmap = in.section(size, "the bitmap of fragment " + fragment);
        map.put(fragment, RowSelection.of(PortableRoaring.read(bitmap)));
        bitmap.expectEnd("the bitmap of fragment " + fragment);
      }
      previous = fragment;
    }
    return map;
  }

  static void checkFragment(ByteSource in, int at, long fragment, long previous) {
    if (fragment > RowAddress.MAX_FRAGMENT) {
      throw in.malformed(at, "fragment %s is reserved or out of range", fragment);
    }
    if (fragment <= previous) {
      throw in.malformed(at, "fragment %s follows fragment %s", fragment, previous);
    }
  }
}
