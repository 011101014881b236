package dev.maskfuse.examples.store;

import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Flights in a folder of numbered segment files, each of which may have a small file of its live
 * rows. A compacted segment is marked as a <em>base</em>, and makes all before it obsolete. So one
 * rename commits an append, a compaction, or a delete within one segment. One thread may change the
 * store while any number query it.
 */
public final class FlightStore {
  private static final String SEGMENT = ".segment";
  private static final String BASE = "-base" + SEGMENT;
  private static final String LIVE = ".live";
  private static final int DIGITS = 9;

  private record Segment(Path path, FlightBatch flights, Plane live) {
    static Segment open(Path path) throws IOException {
      SegmentFile file = SegmentFile.open(path);
      Plane live =
          Files.exists(liveFile(path))
              ? MaskfuseFormat.readPlane(liveFile(path))
              : Plane.full(file.length());
      return new Segment(path, FlightBatch.of(file), live);
    }
  }

  private final Path folder;

  /** Never changed in place, so a query that has read this field has a snapshot. */
  private volatile List<Segment> segments;

  /** Opens what a folder holds, however its last user ended. */
  public FlightStore(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    List<Path> paths = files().stream().filter(path -> path.toString().endsWith(SEGMENT)).toList();
    int base =
        IntStream.range(0, paths.size())
            .filter(k -> paths.get(k).toString().endsWith(BASE))
            .max()
            .orElse(0);
    List<Segment> found = new ArrayList<>();
    for (Path path : paths.subList(base, paths.size())) {
      found.add(Segment.open(path));
    }
    segments = List.copyOf(found);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static Path liveFile(Path segment) {
    return Path.of(segment + LIVE);
  }

  /** Returns the files of the current segments. */
  public List<Path> paths() {
    return segments.stream().map(Segment::path).toList();
  }

  /**
   * Merges the answers to a question about the live flights of each segment, of which there must be
   * one.
   */
  public Totals query(BiFunction<FlightBatch, Plane, Totals> question) {
    return Totals.mergeAll(
        segments.stream().map(segment -> question.apply(segment.flights, segment.live)).toList());
  }

  /** Adds a segment. */
  public void append(FlightBatch batch) throws IOException {
    Segment added = write(batch, SEGMENT);
    segments = Stream.concat(segments.stream(), Stream.of(added)).toList();
  }

  private Segment write(FlightBatch batch, String suffix) throws IOException {
    List<Path> paths = paths();
    int last =
        paths.isEmpty()
            ? 0
            : Integer.parseInt(
                folder.relativize(paths.get(paths.size() - 1)).toString(), 0, DIGITS, 10);
    Path path = folder.resolve(String.format(Locale.ROOT, "%0" + DIGITS + "d%s", last + 1, suffix));
    batch.write(path);
    return Segment.open(path);
  }

  /** Deletes the flights that a filter selects. One for which it is unknown stays, as in SQL. */
  public void delete(Function<FlightBatch, Mask> filter) throws IOException {
    for (int k = 0; k < segments.size(); k++) {
      Segment segment = segments.get(k);
      replace(k, where(segment.live).andNot(filter.apply(segment.flights).keep()).keep());
    }
  }

  /** Deletes some rows of the last segment by their numbers. */
  public void deleteNewest(long... rows) throws IOException {
    int last = segments.size() - 1;
    replace(last, segments.get(last).live.without(rows));
  }

  private void replace(int k, Plane live) throws IOException {
    List<Segment> next = new ArrayList<>(segments);
    Segment old = next.get(k);
    MaskfuseFormat.write(live, liveFile(old.path));
    next.set(k, new Segment(old.path, old.flights, live));
    segments = List.copyOf(next);
  }

  /** Rewrites the live flights as one segment. */
  public void compact() throws IOException {

    FlightBatch live =
        FlightBatch.concat(
            segments.stream().map(segment -> segment.flights.filter(segment.live)).toList());
    Segment base = write(live, BASE);
    segments = List.of(base);
    // This also takes what an earlier compaction left, if it was cut short.
    for (Path path : files()) {
      if ((path.toString().endsWith(SEGMENT) || path.toString().endsWith(SEGMENT + LIVE))
          && path.compareTo(base.path) < 0) {
        Files.delete(path);
      }
    }
  }
}
