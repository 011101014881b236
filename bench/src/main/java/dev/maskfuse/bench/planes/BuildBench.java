package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** The memory of each form of an index, and the time to make it from Roaring's heap or bytes. */
public final class BuildBench implements IndexContest<Index, BuildBench.Work> {
  enum Work {
    COPY,
    OPEN
  }

  @Override
  public Index load(String subject) throws IOException {
    return Index.read(subject);
  }

  @Override
  public List<Contestant<Index, Work>> contestants(Index data) {
    List<Contestant<Index, Work>> all = new ArrayList<>();
    all.add(
        Contestant.of(
            "maskfuse",
            List.of(Work.values()),
            index -> {
              List<ByteBuffer> mapped = index.mapped();
              return work -> work == Work.COPY ? index.resident() : index.wrapped(mapped);
            }));
    all.add(
        Contestant.of(
            "roaring",
            List.of(Work.OPEN),
            index -> {
              List<ByteBuffer> mapped = index.mapped();
              return work -> mapped.stream().map(ImmutableRoaringBitmap::new).toArray();
            }));
    all.add(
        Contestant.of(
            "luceneCached", List.of(Work.COPY), index -> work -> LuceneSets.cached(index)));
    if (LuceneSets.fitsFlat(data)) {
      all.add(
          Contestant.of("luceneFlat", List.of(Work.COPY), index -> work -> LuceneSets.flat(index)));
    }
    return all;
  }

  @Override
  public Map<String, Long> facts(Index index) throws IOException {
    return Map.of(
        "mappedHeap",
        Heap.bytes((Object[]) index.wrapped(index.mapped())),
        "roaringHeap",
        Heap.bytes((Object[]) index.heap()),
        "residentHeap",
        Heap.bytes((Object[]) index.resident()),
        "luceneCached",
        Heap.bytes((Object[]) LuceneSets.cached(index)),
        "luceneFlat",
        index.flatBytes(),
        "bitmaps",
        (long) index.bitmaps().size(),
        "roaringStored",
        index.portableBytes(),
        "laneStored",
        storedBytes(index));
  }

  /** Returns the size of the bitmaps, each stored as a compressed boolean lane. */
  static long storedBytes(Index index) {
    return Stream.of(index.resident())
        .mapToLong(plane -> MaskfuseFormat.write(BoolLane.compress(plane)).length)
        .sum();
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = IndexContest.tableByIndex("A whole index");
    table.add(
        IndexContest.row(
            "RoaringBitmap's heap for the index",
            index -> Text.bytes((double) figures.fact(index, "roaringHeap"))));
    table.add(size(figures, "Resident planes' heap, to Roaring's", "residentHeap", "roaringHeap"));
    table.add(size(figures, "Lucene's cached sets, to Roaring's", "luceneCached", "roaringHeap"));
    table.add(size(figures, "Lucene's `FixedBitSet`, to Roaring's", "luceneFlat", "roaringHeap"));
    table.add(
        size(figures, "Stored boolean lanes, to Roaring's bytes", "laneStored", "roaringStored"));
    table.add(
        size(
            figures,
            "Heap of `wrapRoaring`, with its directory, to Roaring's bytes",
            "mappedHeap",
            "roaringStored"));
    table.add(
        IndexContest.row(
            "The same for each bitmap",
            index ->
                Text.bytes(
                    (double) figures.fact(index, "mappedHeap") / figures.fact(index, "bitmaps"))));
    table.add(time(figures, "Copy with `Plane.of`", Work.COPY, "maskfuse"));
    table.add(time(figures, "Copy to Lucene's cached sets", Work.COPY, "luceneCached"));
    table.add(time(figures, "Copy to `FixedBitSet`", Work.COPY, "luceneFlat"));
    table.add(time(figures, "Open and validate with `wrapRoaring`", Work.OPEN, "maskfuse"));
    table.add(time(figures, "Open as `ImmutableRoaringBitmap`, unchecked", Work.OPEN, "roaring"));
    return Map.of("indexes", table);
  }

  static List<String> size(Figures figures, String label, String fact, String base) {
    return IndexContest.row(
        label,
        index ->
            new Estimate(
                (double) figures.fact(index, fact) / figures.fact(index, base), Double.NaN),
        Estimate::asRatio);
  }

  private static List<String> time(Figures figures, String label, Work work, String contestant) {
    return IndexContest.row(
        label,
        index ->
            figures.has(index, work, contestant)
                ? figures.time(index, work, contestant).asTime()
                : "");
  }
}
