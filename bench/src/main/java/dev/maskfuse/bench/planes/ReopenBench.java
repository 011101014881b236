package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.FlightsContest;
import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Segments;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.examples.Flights;
import dev.maskfuse.examples.store.FlightBatch;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * Opens a file with a plane for each route, airport and day of the flights, and counts one filter
 * on four.
 */
public final class ReopenBench implements FlightsContest<ReopenBench.Stored, ReopenBench.Work> {
  private static final String[] NAMES = {"from SFO", "from OAK", "to LAX", "to SEA"};

  enum Work {
    COLD("in a new JVM"),
    WARM("in a warm JVM");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  /**
   * The paths of the same bitmaps in each form. Other processes wrote them, so a contestant has
   * loaded nothing.
   */
  record Stored(String segment, String roaring) implements Serializable {}

  @Override
  public Stored load(String subject) throws SQLException, IOException {
    Flights flights;
    try (Connection database = Flights.open(source().orElseThrow())) {
      flights = Flights.read(database);
    }
    long length = flights.day().length();
    Map<String, RoaringBitmap> bitmaps = new TreeMap<>();
    for (int row = 0; row < length; row++) {
      String from = "from " + flights.origin().get(row);
      String to = "to " + flights.destination().get(row);
      for (String name : List.of(from, to, from + " " + to, "day " + flights.day().get(row))) {
        bitmaps.computeIfAbsent(name, any -> new RoaringBitmap()).add(row);
      }
    }
    bitmaps.values().forEach(RoaringBitmap::runOptimize);
    Path segment =
        Segments.write(
            length,
            writer -> {
              for (Map.Entry<String, RoaringBitmap> entry : bitmaps.entrySet()) {
                writer.put(entry.getKey(), Plane.wrap(entry.getValue(), length));
              }
            });
    return new Stored(segment.toString(), RoaringFile.write(bitmaps).toString());
  }

  @Override
  public List<Contestant<Stored, Work>> contestants(Stored data) {
    List<Contestant<Stored, Work>> all = new ArrayList<>();
    add("segment", stored -> work -> count(SegmentFile.open(Path.of(stored.segment))), all);
    add("roaring", stored -> work -> count(new RoaringFile(Path.of(stored.roaring))::get), all);
    add(
        "roaringEager",
        stored ->
            work -> {
              RoaringFile file = new RoaringFile(Path.of(stored.roaring));
              Map<String, ImmutableRoaringBitmap> bitmaps = new HashMap<>(2 * file.names().size());
              file.names().forEach(name -> bitmaps.put(name, file.get(name)));
              return count(name -> Objects.requireNonNull(bitmaps.get(name)));
            },
        all);
    return all;
  }

  private static void add(
      String name, Contestant.Preparation<Stored, Work> way, List<Contestant<Stored, Work>> all) {
    all.add(Contestant.of(name, List.of(Work.WARM), way));
    all.add(Contestant.of(name + "Cold", List.of(Work.COLD), way).onFirstCall());
  }

  private static long count(SegmentFile file) {
    return FixedShapesKernels.four(
        file.plane(NAMES[0]), file.plane(NAMES[1]), file.plane(NAMES[2]), file.plane(NAMES[3]));
  }

  private static long count(Function<String, ImmutableRoaringBitmap> bitmaps) {
    return ImmutableRoaringBitmap.andCardinality(
        ImmutableRoaringBitmap.or(bitmaps.apply(NAMES[0]), bitmaps.apply(NAMES[1])),
        ImmutableRoaringBitmap.or(bitmaps.apply(NAMES[2]), bitmaps.apply(NAMES[3])));
  }

  @Override
  public Map<String, Long> facts(Stored stored) throws IOException, SQLException {
    SegmentFile file = SegmentFile.open(Path.of(stored.segment));
    count(file);
    Path folder = Files.createTempDirectory("flights");
    Path columns = folder.resolve("columns");
    try (Connection database = FlightBatch.open(source().orElseThrow())) {
      FlightBatch.read(database, "true").write(columns);
    }
    long columnBytes = Files.size(columns);
    Files.delete(columns);
    Files.delete(folder);
    return Map.of(
        "planes",
        (long) file.names().size(),
        "heap",
        Heap.bytes(file),
        "columns",
        columnBytes,
        "parquet",
        Files.size(source().orElseThrow()));
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    for (Work work : Work.values()) {
      String suffix = work == Work.COLD ? "Cold" : "";
      BiConsumer<String, String> add =
          (peer, label) ->
              table.addWork(
                  "Open %s planes and count, %s"
                      .formatted(Text.number(figures.fact(SUBJECT, "planes")), work.label),
                  figures.time(SUBJECT, work, "segment" + suffix),
                  label,
                  figures.speedUp(SUBJECT, work, "segment" + suffix, peer + suffix));
      add.accept("roaring", "Mapped Roaring, wrapping four bitmaps");
      add.accept("roaringEager", "Mapped Roaring, wrapping all");
    }
    Table sizes = new Table("What", "Size");
    sizes.add(
        "Heap of that file once it has answered",
        Text.bytes((double) figures.fact(SUBJECT, "heap")));
    long columns = figures.fact(SUBJECT, "columns");
    sizes.add(
        "The flights' five columns in a segment file",
        "%s, or %s their Parquet file"
            .formatted(
                Text.bytes((double) columns),
                Text.ratio((double) columns / figures.fact(SUBJECT, "parquet"))));
    return Map.of("reopening", table, "segment sizes", sizes);
  }
}
