package dev.maskfuse.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Totals;
import dev.maskfuse.testing.TotalsOracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Two executor processes of one core each, on this machine, and what both sides ask of them. */
final class Cluster {
  static final SparkSegments.Filter FILTER =
      new SparkSegments.Filter(List.of("ATL", "DFW", "LAX", "ORD", "SFO"), 15);

  /** The same question as {@link SparkSegments#query} with that filter. */
  static final String SQL =
      """
      SELECT destination, count(*), sum(distance), avg(delay), count(DISTINCT origin) FROM flights
      WHERE origin IN ('ATL', 'DFW', 'LAX', 'ORD', 'SFO') AND delay > 15 GROUP BY destination
      """;

  private Cluster() {}

  static SparkSession start(String serializer) throws IOException {
    // The launcher insists on this folder. The executors get their jars from our class path.
    Path home = Path.of(System.getenv("SPARK_HOME"));
    Files.createDirectories(home.resolve("jars"));
    Files.writeString(home.resolve("RELEASE"), "");
    return SparkSession.builder()
        .master("local-cluster[2,1,1024]")
        .config("spark.serializer", "org.apache.spark.serializer." + serializer)
        .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", false)
        .config("spark.master.rest.enabled", false)
        .config("spark.sql.shuffle.partitions", 2)
        .config("spark.sql.adaptive.enabled", false)
        .config("spark.sql.warehouse.dir", home.resolve("warehouse").toString())
        .getOrCreate();
  }

  static Dataset<Row> flights(SparkSession spark, String parquet) {
    return spark
        .read()
        .schema("delay LONG, distance LONG, origin STRING, destination STRING")
        .parquet(parquet);
  }

  static void assertEqual(List<Row> expected, Totals totals) {
    assertTrue(expected.size() > 100);
    assertEquals(
        expected.stream()
            .map(row -> IntStream.range(0, row.size()).mapToObj(row::get).toList())
            .collect(Collectors.toSet()),
        Set.copyOf(TotalsOracle.read(totals)));
  }
}
