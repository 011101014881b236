package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import org.roaringbitmap.FastAggregation;
import org.roaringbitmap.RoaringBitmap;

/** Counts with hundreds of operands on resident planes, as annotated kernels and at run time. */
public final class WideBench implements IndexContest<WideBench.Operands, WideBench.Work> {
  private static final int FACET_FILTERS = 8;
  private static final int MOST = 3_000;

  enum Work {
    UNION_30("Kernel: union of 30", 30),
    UNION_200("Kernel: union of 200", 200),
    UNION_3000("Kernel: union of 3,000", MOST),
    FACETS("Kernel: every bitmap's count under a filter", 0),
    DIFFERENCES("Built at run time: union of 300 `a.andNot(b)`", 600);

    final String label;
    final int width;

    Work(String label, int width) {
      this.label = label;
      this.width = width;
    }
  }

  /**
   * An index and some filters for its facets.
   *
   * @param widened the index's bitmaps and rotated copies of them, shuffled
   */
  record Operands(Index index, List<Filter> filters, Index widened) implements Serializable {}

  @MaskProgram
  static long union(Plane[] planes) {
    return anyOf(planes).count();
  }

  @MaskProgram
  static void facets(Plane a, Plane b, Plane c, Plane d, Plane[] facets, long[] counts) {
    anyOf(a, b).and(anyOf(c, d)).countEach(facets, counts);
  }

  @Override
  public Operands load(String subject) throws IOException {
    return operands(Index.read(subject));
  }

  static Operands operands(Index index) {
    Random random = new Random(1);
    List<RoaringBitmap> bitmaps = new ArrayList<>(index.bitmaps());
    Collections.shuffle(bitmaps, random);
    for (int i = 0; bitmaps.size() < MOST; i++) {
      bitmaps.add(rotate(bitmaps.get(i), random.nextLong(index.length()), index.length()));
    }
    List<Filter> filters = new FilterDraw(index, 3).of(FixedShapes.SHAPES.get(0), FACET_FILTERS);
    return new Operands(index, filters, new Index(bitmaps, index.length()));
  }

  private static RoaringBitmap rotate(RoaringBitmap bitmap, long offset, long length) {
    RoaringBitmap rotated = RoaringBitmap.addOffset(bitmap, offset);
    rotated.remove(length, 2 * length);
    rotated.or(RoaringBitmap.addOffset(bitmap, offset - length));
    // Shifting can leave a container in a costlier form than a bitmap built afresh would have.
    RoaringBitmap fresh = RoaringBitmap.bitmapOf(rotated.toArray());
    fresh.runOptimize();
    return fresh;
  }

  @Override
  public List<Contestant<Operands, Work>> contestants(Operands operands) {
    List<Work> unions = List.of(Work.UNION_30, Work.UNION_200, Work.UNION_3000, Work.DIFFERENCES);
    return List.of(
        Contestant.of("maskfuse", List.of(Work.values()), WideBench::kernels),
        Contestant.of("roaring", List.of(Work.values()), WideBench::roaring),
        Contestant.of("roaringPairwise", unions, data -> roaringUnions(data, WideBench::pairwise)));
  }

  private static Worker<Work> kernels(Operands operands) {
    Plane[] planes = operands.index.resident();
    return withFacets(
        operands,
        unions(operands.widened.resident(), WideBenchKernels::union, WideBench::differences),
        (filter, counts) -> {
          int[][] at = filter.clauses;
          WideBenchKernels.facets(
              planes[at[0][0]],
              planes[at[0][1]],
              planes[at[1][0]],
              planes[at[1][1]],
              planes,
              counts);
        });
  }

  private static long differences(Plane[] planes) {
    Mask[] terms = new Mask[planes.length / 2];
    Arrays.setAll(terms, i -> where(planes[2 * i]).andNot(planes[2 * i + 1]));
    return anyOf(terms).count();
  }

  private static Worker<Work> roaringUnions(
      Operands operands, ToLongFunction<RoaringBitmap[]> union) {
    return unions(
        operands.widened.heap(),
        union,
        all -> {
          RoaringBitmap[] terms = new RoaringBitmap[all.length / 2];
          Arrays.setAll(terms, i -> RoaringBitmap.andNot(all[2 * i], all[2 * i + 1]));
          return union.applyAsLong(terms);
        });
  }

  private static Worker<Work> roaring(Operands operands) {
    RoaringBitmap[] bitmaps = operands.index.heap();
    Engine engine = RoaringEngine.onHeap(operands.index);
    return withFacets(
        operands,
        roaringUnions(operands, all -> FastAggregation.or(all).getLongCardinality()),
        (filter, counts) -> {
          RoaringBitmap rows = (RoaringBitmap) engine.keep(filter);
          Arrays.setAll(counts, i -> RoaringBitmap.andCardinality(rows, bitmaps[i]));
        });
  }

  private static long pairwise(RoaringBitmap[] all) {
    RoaringBitmap union = RoaringBitmap.or(all[0], all[1]);
    for (int i = 2; i < all.length - 1; i++) {
      union.or(all[i]);
    }
    return RoaringBitmap.orCardinality(union, all[all.length - 1]);
  }

  /** Unites the first so many operands; narrow unions go through the first 200 in groups. */
  private static <T> Worker<Work> unions(
      T[] operands, ToLongFunction<T[]> union, ToLongFunction<T[]> ofDifferences) {
    return work -> {
      ToLongFunction<T[]> count = work == Work.DIFFERENCES ? ofDifferences : union;
      long digest = 0;
      for (int from = 0;
          from == 0 || from + work.width <= Work.UNION_200.width;
          from += work.width) {
        digest =
            31 * digest + count.applyAsLong(Arrays.copyOfRange(operands, from, from + work.width));
      }
      return digest;
    };
  }

  private static Worker<Work> withFacets(
      Operands operands, Worker<Work> unions, BiConsumer<Filter, long[]> facets) {
    Filter[] filters = operands.filters.toArray(Filter[]::new);
    long[] counts = new long[operands.index.bitmaps().size()];
    return work ->
        work != Work.FACETS
            ? unions.run(work)
            : Engine.fold(
                filters,
                filter -> {
                  facets.accept(filter, counts);
                  return Arrays.hashCode(counts);
                });
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = IndexContest.tableByIndex("Speed-up");
    for (Work work : Work.values()) {
      table.add(
          IndexContest.row(
              work.label,
              index -> figures.speedUp(index, work, "maskfuse", "roaring", "roaringPairwise"),
              Estimate::asRatio));
    }
    return Map.of("shapes", table);
  }
}
