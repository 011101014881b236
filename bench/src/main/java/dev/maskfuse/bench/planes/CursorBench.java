package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.roaringbitmap.PeekableIntIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * A cursor on resident planes against RoaringBitmap's iterator: on each plane of an index, and on
 * filters, whose result Roaring must first make.
 */
public final class CursorBench implements IndexContest<KernelBench.Queries, CursorBench.Work> {
  /** An advance goes this share of the length past the last row. */
  private static final int JUMPS = 1_000;

  enum Work {
    PLANE_NEXT("One plane, `next`"),
    PLANE_ADVANCE("One plane, `advance`"),
    FILTER_NEXT("A filter, `next`"),
    FILTER_ADVANCE("A filter, `advance`");

    final String label;

    Work(String label) {
      this.label = label;
    }

    boolean filters() {
      return this == FILTER_NEXT || this == FILTER_ADVANCE;
    }

    boolean jumps() {
      return this == PLANE_ADVANCE || this == FILTER_ADVANCE;
    }
  }

  @Override
  public KernelBench.Queries load(String subject) throws IOException {
    return KernelBench.queries(Index.read(subject));
  }

  @Override
  public List<Contestant<KernelBench.Queries, Work>> contestants(KernelBench.Queries data) {
    List<Work> works = List.of(Work.values());
    return List.of(
        Contestant.of("cursor", works, CursorBench::cursors),
        Contestant.of("roaring", works, CursorBench::iterators));
  }

  private static Worker<Work> cursors(KernelBench.Queries queries) {
    Plane[] planes = queries.index().resident();
    MaskEngine engine = new MaskEngine(planes);
    long jump = queries.index().length() / JUMPS;
    return work -> {
      long digest = 0;
      for (int k = 0; k < (work.filters() ? queries.fixed().size() : planes.length); k++) {
        RowCursor cursor =
            (work.filters() ? engine.mask(queries.fixed().get(k)) : Masks.where(planes[k]))
                .cursor();
        digest = 31 * digest + (work.jumps() ? sum(cursor, jump) : sum(cursor));
      }
      return digest;
    };
  }

  private static long sum(RowCursor cursor) {
    long sum = 0;
    for (long row = cursor.next(); row >= 0; row = cursor.next()) {
      sum += row;
    }
    return sum;
  }

  private static long sum(RowCursor cursor, long jump) {
    long sum = 0;
    for (long row = cursor.advance(0); row >= 0; row = cursor.advance(row + jump)) {
      sum += row;
    }
    return sum;
  }

  private static Worker<Work> iterators(KernelBench.Queries queries) {
    RoaringBitmap[] bitmaps = queries.index().heap();
    Engine engine = RoaringEngine.onHeap(queries.index());
    int jump = (int) (queries.index().length() / JUMPS);
    return work -> {
      long digest = 0;
      for (int k = 0; k < (work.filters() ? queries.fixed().size() : bitmaps.length); k++) {
        PeekableIntIterator rows =
            (work.filters() ? (RoaringBitmap) engine.keep(queries.fixed().get(k)) : bitmaps[k])
                .getIntIterator();
        digest = 31 * digest + (work.jumps() ? sum(rows, jump) : sum(rows));
      }
      return digest;
    };
  }

  private static long sum(PeekableIntIterator rows) {
    long sum = 0;
    while (rows.hasNext()) {
      sum += rows.next();
    }
    return sum;
  }

  private static long sum(PeekableIntIterator rows, int jump) {
    long sum = 0;
    while (rows.hasNext()) {
      int row = rows.next();
      sum += row;
      rows.advanceIfNeeded(row + jump);
    }
    return sum;
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = IndexContest.tableByIndex("Speed-up of a cursor");
    for (Work work : Work.values()) {
      table.add(
          IndexContest.row(
              work.label,
              index -> figures.speedUp(index, work, "cursor", "roaring"),
              Estimate::asRatio));
    }
    return Map.of("cursors", table);
  }
}
