package dev.maskfuse.spark;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.SegmentFile;
import dev.maskfuse.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One query on copies of the flights: by Spark SQL on Parquet files, and by masks on segment files.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(3)
@Warmup(iterations = 1, time = 20)
@Measurement(iterations = 1, time = 6)
public class SparkBench {
  @Param({"1", "20"})
  public int copies;

  private SparkSession spark;
  private List<String> segments;

  @Setup
  public void start() throws IOException {
    spark = Cluster.start("KryoSerializer");
    Path original = SharedData.path("flights/flights-3m.parquet");
    Path folder = Files.createDirectories(Path.of("target", "flights-" + copies).toAbsolutePath());
    Path whole = folder.resolveSibling("flights.segment");
    if (!Files.exists(whole)) {
      writeWhole(original, whole);
    }
    segments = new ArrayList<>();
    for (int k = 0; k < copies; k++) {
      copy(original, folder.resolve(k + ".parquet"));
      segments.add(copy(whole, folder.resolve(k + ".segment")).toString());
    }
    Cluster.flights(spark, folder + "/*.parquet").createOrReplaceTempView("flights");
    Cluster.assertEqual(sqlOnParquet(), masksOnSegments());
    Cluster.assertEqual(adaptiveSqlOnParquet(), masksOnSegments());
  }

  /** An executor's heap holds the rows of only a part of the file. */
  private void writeWhole(Path parquet, Path whole) throws IOException {
    List<SegmentFile> parts = new ArrayList<>();
    for (String part :
        SparkSegments.write(
            Cluster.flights(spark, parquet.toString()).repartition(6), "" + whole.getParent())) {
      parts.add(SegmentFile.open(Path.of(part)));
    }
    try (SegmentFile.Writer writer =
        SegmentFile.writer(whole, parts.stream().mapToLong(SegmentFile::length).sum())) {
      for (String name : List.of("delay", "distance")) {
        writer.put(name, IntLane.concat(parts.stream().map(part -> part.intLane(name)).toList()));
      }
      for (String name : List.of("origin", "destination")) {
        writer.put(
            name, StringLane.concat(parts.stream().map(part -> part.stringLane(name)).toList()));
      }
      writer.commit();
    }
  }

  private static Path copy(Path source, Path target) throws IOException {
    return Files.exists(target) ? target : Files.copy(source, target);
  }

  @TearDown
  public void stop() {
    spark.stop();
  }

  @Benchmark
  public List<Row> sqlOnParquet() {
    return sql(/* adaptive= */ false);
  }

  @Benchmark
  public List<Row> adaptiveSqlOnParquet() {
    return sql(/* adaptive= */ true);
  }

  private List<Row> sql(boolean adaptive) {
    spark.conf().set("spark.sql.adaptive.enabled", adaptive);
    return spark.sql(Cluster.SQL).collectAsList();
  }

  @Benchmark
  public Totals masksOnSegments() {
    return SparkSegments.query(
        JavaSparkContext.fromSparkContext(spark.sparkContext()), segments, Cluster.FILTER);
  }
}
