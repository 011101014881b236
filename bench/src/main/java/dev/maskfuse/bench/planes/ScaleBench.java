package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.Plane;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;

/** Counts {@code (a | b) & (c | d)} on long random planes. Time should follow the rows. */
public final class ScaleBench implements Contest<ScaleBench.Size, Terminal> {
  private static final int SPARSE = 10_000;
  private static final int FEW = 800;
  private static final Map<String, Size> SIZES = new LinkedHashMap<>();

  static {
    for (int rows : List.of(10_000_000, 1_000_000_000)) {
      SIZES.put(Text.number(rows) + " rows, half full", new Size(rows, rows / 2));
    }
    for (int rows : List.of(10_000_000, 1_000_000_000)) {
      SIZES.put(Text.number(rows) + " rows, sparse", new Size(rows, rows / SPARSE));
    }
    for (int rows : List.of(100_000, 1_000_000)) {
      SIZES.put(Text.number(rows) + " rows, " + FEW + " members", new Size(rows, FEW));
    }
  }

  /** Each plane has about so many random members. */
  record Size(int rows, int members) implements Serializable {
    Index index() {
      SplittableRandom random = new SplittableRandom(1);
      // Sparse planes draw on one pool of rows, or they would never meet.
      boolean dense = members == rows / 2;
      int[] pool = random.ints(dense ? 0 : 2L * members, 0, rows).sorted().toArray();
      Supplier<RoaringBitmap> next =
          dense
              ? () -> BitSetUtil.bitmapOf(random.longs(rows / 64).toArray())
              : () ->
                  RoaringBitmap.bitmapOf(
                      IntStream.of(pool).filter(row -> random.nextBoolean()).toArray());
      return new Index(Stream.generate(next).limit(4).toList(), rows);
    }

    Filter filter() {
      return new Filter(new int[][] {{0, 1}, {2, 3}}, new int[0], false, 0, rows);
    }
  }

  @Override
  public List<String> subjects() {
    return List.copyOf(SIZES.keySet());
  }

  @Override
  public Size load(String subject) {
    return Objects.requireNonNull(SIZES.get(subject));
  }

  @Override
  public int heapGigabytes() {
    return 2;
  }

  @Override
  public List<Contestant<Size, Terminal>> contestants(Size data) {
    List<Terminal> count = List.of(Terminal.COUNT);
    return List.of(
        Contestant.of(
            "maskfuse",
            count,
            size -> new MaskEngine(size.index().resident()).askedAll(List.of(size.filter()))),
        Contestant.of("roaringUnions", count, ScaleBench::unions));
  }

  private static Worker<Terminal> unions(Size size) {
    RoaringBitmap[] all = size.index().heap();
    return work ->
        (long)
            RoaringBitmap.andCardinality(
                RoaringBitmap.or(all[0], all[1]), RoaringBitmap.or(all[2], all[3]));
  }

  @Override
  public Map<String, Long> facts(Size size) {
    Index index = size.index();
    RoaringBitmap first = index.bitmaps().get(0);
    return Map.of(
        "roaringHeap",
        Heap.bytes(first),
        "residentHeap",
        Heap.bytes(Plane.of(first, index.length())));
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    for (String size : subjects()) {
      double heap = (double) figures.fact(size, "residentHeap") / figures.fact(size, "roaringHeap");
      table.addWork(
          size + ", in " + Text.ratio(heap) + " the peer's heap",
          figures.time(size, Terminal.COUNT, "maskfuse"),
          "RoaringBitmap",
          figures.speedUp(size, Terminal.COUNT, "maskfuse", "roaringUnions"));
    }
    return Map.of("scale", table);
  }
}
