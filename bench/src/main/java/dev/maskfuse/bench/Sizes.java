package dev.maskfuse.bench;

import dev.maskfuse.examples.BitmapIndex;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.io.IOException;
import java.util.List;
import org.openjdk.jol.info.GraphLayout;
import org.roaringbitmap.RoaringBitmap;

/** Measures heap and stored sizes beside those of run-optimised RoaringBitmaps. */
final class Sizes {
  private Sizes() {}

  static Table heap() throws IOException {
    Table table =
        new Table(
            "Heap",
            List.of("index", "planes, bytes", "Roaring, bytes", "to Roaring", "to flat words"));
    for (String name : RealIndexes.NAMES) {
      BitmapIndex index = RealIndexes.read(name);
      long planes = bytes(index.planes());
      long roaring = bytes(index.bitmaps());
      long flat = (index.length() + 63) / 64 * 8 * index.bitmaps().size();
      table.add(
          List.of(
              name,
              Table.number(planes),
              Table.number(roaring),
              Table.ratio((double) planes / roaring),
              Table.ratio((double) planes / flat)));
    }
    return table;
  }

  /** Measures each bitmap stored as a compressed lane, beside Roaring's portable bytes. */
  static Table stored() throws IOException {
    Table table =
        new Table("Stored size", List.of("index", "lanes, bytes", "Roaring, bytes", "ratio"));
    for (String name : RealIndexes.NAMES) {
      BitmapIndex index = RealIndexes.read(name);
      long lanes = storedBytes(index);
      long roaring = portableBytes(index);
      table.add(
          List.of(
              name,
              Table.number(lanes),
              Table.number(roaring),
              Table.ratio((double) lanes / roaring)));
    }
    return table;
  }

  static long storedBytes(BitmapIndex index) {
    return index.planes().stream()
        .mapToLong(plane -> MaskfuseFormat.write(BoolLane.compress(plane)).length)
        .sum();
  }

  static long portableBytes(BitmapIndex index) {
    return index.bitmaps().stream().mapToLong(RoaringBitmap::serializedSizeInBytes).sum();
  }

  static long bytes(List<?> objects) {
    return GraphLayout.parseInstance(objects.toArray()).totalSize();
  }
}
