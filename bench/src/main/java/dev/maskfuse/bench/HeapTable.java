package dev.maskfuse.bench;

import dev.maskfuse.examples.BitmapIndex;
import java.io.IOException;
import java.util.List;
import org.openjdk.jol.info.GraphLayout;

/** Measures the heap that resident planes and run-optimised RoaringBitmaps keep alive. */
final class HeapTable {
  private HeapTable() {}

  static Table measure() throws IOException {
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

  static long bytes(List<?> objects) {
    return GraphLayout.parseInstance(objects.toArray()).totalSize();
  }
}
