package dev.maskfuse.bench.runs;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.roaringbitmap.RoaringBitmap;

/** Row addresses in a thousand random runs over 10 million rows, beside RoaringBitmap's ranges. */
public final class AddressBench implements SingleSubject<AddressBench.Work> {
  private static final int ROWS = 10_000_000;
  private static final int RUNS = 1_000;

  enum Work {
    INSERT("insert 1,000 runs"),
    INTERSECT("intersect 1,000 runs with 1,000");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  @Override
  public List<Contestant<String, Work>> contestants(String subject) {
    return List.of(
        contestant("maskfuse", AddressBench::map, RowAddressMap::and),
        contestant("roaring", AddressBench::bitmap, (a, b) -> RoaringBitmap.and(a, b)));
  }

  private static <T> Contestant<String, Work> contestant(
      String name, Function<long[], T> insert, BinaryOperator<T> and) {
    return Contestant.of(
        name,
        List.of(Work.values()),
        subject -> {
          long[] edges = edges(1);
          T first = insert.apply(edges);
          T second = insert.apply(edges(2));
          return work -> work == Work.INSERT ? insert.apply(edges) : and.apply(first, second);
        });
  }

  private static long[] edges(long seed) {
    return new Random(seed).longs(0, ROWS).distinct().limit(2 * RUNS).sorted().toArray();
  }

  private static RowAddressMap map(long[] edges) {
    RowAddressMap map = new RowAddressMap();
    for (int i = 0; i < edges.length; i += 2) {
      map.insertRun(0, edges[i], edges[i + 1]);
    }
    return map;
  }

  private static RoaringBitmap bitmap(long[] edges) {
    RoaringBitmap bitmap = new RoaringBitmap();
    for (int i = 0; i < edges.length; i += 2) {
      bitmap.add(edges[i], edges[i + 1]);
    }
    return bitmap;
  }

  @Override
  public long digest(Object result) {
    RowSelection rows =
        result instanceof RowAddressMap map
            ? map.selection(0).orElseThrow()
            : RowSelection.of((RoaringBitmap) result);
    long[] digest = {0};
    rows.forEachRun((start, end) -> digest[0] = 31 * (31 * digest[0] + start) + end);
    return digest[0];
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    for (Work work : Work.values()) {
      table.addWork(
          "Row addresses: " + work.label,
          figures.time(SUBJECT, work, "maskfuse"),
          "RoaringBitmap",
          figures.speedUp(SUBJECT, work, "maskfuse", "roaring"));
    }
    return Map.of("other work", table);
  }
}
