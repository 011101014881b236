package dev.maskfuse.bench;

import dev.maskfuse.examples.BitmapIndex;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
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
      List<String> cells = new ArrayList<>(row(name, planes, roaring));
      cells.add(Table.ratio((double) planes / flat));
      table.add(cells);
    }
    return table;
  }

  /** Measures the first plane of each case of {@link ScaleBench}. */
  static Table heapAtScale() {
    Table table =
        new Table("Heap at scale", List.of("case", "plane, bytes", "Roaring, bytes", "ratio"));
    for (int rows : new int[] {100_000_000, 1_000_000_000}) {
      for (String share : List.of("dense", "sparse")) {
        RoaringBitmap bitmap = ScaleBench.bitmap(rows, share, new SplittableRandom(1));
        table.add(
            row(
                rows + ", " + share,
                bytes(List.of(Plane.of(bitmap, rows))),
                bytes(List.of(bitmap))));
      }
    }
    return table;
  }

  private static List<String> row(String name, long ours, long roaring) {
    return List.of(
        name, Table.number(ours), Table.number(roaring), Table.ratio((double) ours / roaring));
  }

  /** Measures each bitmap stored as a compressed lane, beside Roaring's portable bytes. */
  static Table stored() throws IOException {
    Table table =
        new Table("Stored size", List.of("index", "lanes, bytes", "Roaring, bytes", "ratio"));
    for (String name : RealIndexes.NAMES) {
      BitmapIndex index = RealIndexes.read(name);
      table.add(row(name, storedBytes(index), portableBytes(index)));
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
