package dev.maskfuse.spark;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.countDistinct;
import static dev.maskfuse.dsl.Aggregate.mean;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Keeps flights as segment files that every executor can reach, and sends filters to them. */
public final class SparkSegments {
  /** The flights from some airports that were over so many minutes late. */
  public record Filter(List<String> origins, int minutes) implements Serializable {
    Mask over(SegmentFile file) {
      return in(file.stringLane("origin"), origins.toArray(String[]::new))
          .and(gt(file.intLane("delay"), minutes));
    }
  }

  /** Each executor opens and checks a file once. A path is never written again. */
  private static final Map<String, SegmentFile> OPEN = new ConcurrentHashMap<>();

  private SparkSegments() {}

  /**
   * Has the executors write each partition of some flights to a new file in a folder, and returns
   * the paths.
   */
  public static List<String> write(Dataset<Row> flights, String folder) {
    return flights
        .selectExpr("int(delay)", "int(distance)", "origin", "destination")
        .javaRDD()
        .glom()
        .map(rows -> write(rows, Path.of(folder, UUID.randomUUID() + ".segment")))
        .collect();
  }

  private static String write(List<Row> rows, Path path) throws IOException {
    try (SegmentFile.Writer writer = SegmentFile.writer(path, rows.size())) {
      writer.put("delay", ints(rows, 0)).put("distance", ints(rows, 1));
      writer.put("origin", strings(rows, 2)).put("destination", strings(rows, 3)).commit();
    }
    return path.toString();
  }

  private static IntLane ints(List<Row> rows, int column) {
    int[] values = new int[rows.size()];
    Plane.Builder valid = Plane.builder(values.length);
    for (int k = 0; k < values.length; k++) {
      if (!rows.get(k).isNullAt(column)) {
        values[k] = rows.get(k).getInt(column);
        valid.add(k);
      }
    }
    return IntLane.wrap(values).withValidity(valid.build());
  }

  private static StringLane strings(List<Row> rows, int column) {
    return StringLane.of(rows.stream().map(row -> row.getString(column)).toArray(String[]::new));
  }

  /** Returns the flights, miles, mean delay and origins of each destination, under a filter. */
  public static Totals query(JavaSparkContext context, List<String> paths, Filter filter) {
    return context.parallelize(paths).map(path -> answer(open(path), filter)).reduce(Totals::merge);
  }

  private static SegmentFile open(String path) {
    return OPEN.computeIfAbsent(
        path,
        any -> {
          try {
            return SegmentFile.open(Path.of(path));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static Totals answer(SegmentFile file, Filter filter) {
    return filter
        .over(file)
        .groupBy(file.stringLane("destination"))
        .aggregate(
            count(),
            sum(file.intLane("distance")),
            mean(file.intLane("delay")),
            countDistinct(file.stringLane("origin")));
  }
}
