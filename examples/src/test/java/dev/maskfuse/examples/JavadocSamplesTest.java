package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.startsWith;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.format.SegmentFile;
import dev.maskfuse.runtime.parallel.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

/** The samples that the Javadoc of the main types quotes. */
class JavadocSamplesTest {
  private final long length = 2_000;
  private final Plane open = Plane.builder(length).addRun(0, 50).build();
  private final Plane deleted = Plane.builder(length).add(0).add(60).build();

  @Test
  void segmentFile() throws IOException {
    Path path = Files.createTempFile("orders", ".segment");
    try (SegmentFile.Writer writer = SegmentFile.writer(path, 3)) {
      writer.put("paid", Plane.full(3).without(1)).put("price", IntLane.wrap(new int[] {9, 5, 2}));
      writer.commit();
    }
    SegmentFile file = SegmentFile.open(path);
    long total = where(file.plane("paid")).sum(file.intLane("price")); // 11
    assertEquals(11, total);
    Files.delete(path);
  }

  @Test
  void plane() {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(1, 2, 7);
    Plane copied = Plane.of(bitmap, 10);
    Plane borrowed = Plane.wrap(bitmap, 10);
    Plane built = Plane.builder(10).addRun(1, 3).add(7).build();
    assertEquals(List.of(built, built), List.of(copied, borrowed));
  }

  @Test
  void intLane() {
    Plane valid = Plane.builder(3).addRun(1, 3).build(); // row 0 is null
    IntLane price = IntLane.wrap(new int[] {900, 150, 20}).withValidity(valid);
    long total = gt(price, 100).sum(price); // 150
    assertEquals(150, total);
  }

  @Test
  void stringLane() {
    StringLane origin = StringLane.of(new String[] {"SFO", null, "SEA", "LAX"});
    long rows = startsWith(origin, "S").count(); // 2
    assertEquals(2, rows);
  }

  @Test
  void boolLane() {
    BoolLane flags = BoolLane.compress(Plane.builder(1_000).addRun(100, 400).build());
    long unset = flags.slice(0, 500).invert().trueCount(); // 200
    assertEquals(200, unset);
  }

  @Test
  void rowAddressMap() {
    RowAddressMap rows = new RowAddressMap();
    rows.insertRun(3, 0, 1_000); // offsets 0 to 999 of fragment 3
    rows.remove(RowAddress.of(3, 7));
    long size = rows.count().orElseThrow(); // 999
    assertEquals(999, size);
  }

  @Test
  void mask() {
    Mask live = where(open).andNot(deleted);
    long total = live.count();
    long[] page = new long[20];
    int size = live.rowsInto(0, page);
    assertEquals(List.of(49L, 20, 1L), List.of(total, size, page[0]));
  }

  @Test
  void masks() {
    List<Plane> colours = List.of(open, deleted);
    IntLane price = IntLane.wrap(IntStream.range(0, 2_000).toArray());
    Mask wanted = anyOf(colours).and(between(price, 10, 99)).and(range(0, 1_000));
    assertEquals(41, wanted.count());
  }

  @Test
  void aggregate() {
    IntLane price = IntLane.wrap(IntStream.range(0, 2_000).toArray());
    IntLane shop = IntLane.wrap(IntStream.range(0, 2_000).map(row -> row % 2).toArray());
    Totals totals =
        where(open).groupBy(shop).aggregate(count(), sum(price), sum(price).filter(deleted));
    assertEquals(
        "key0  count  sum   sum\n   0     25  600     0\n   1     25  625  null",
        totals.toString());
  }

  @Test
  void parallel() {
    Executor pool = ForkJoinPool.commonPool();
    Parallel parallel = Parallel.on(pool, 4);
    long n = parallel.count(length, (lo, hi) -> OrdersKernels.openInWindow(open, deleted, lo, hi));
    assertEquals(49, n);
  }
}
