package dev.maskfuse.spark;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static dev.maskfuse.spark.SparkFlights.FRAGMENT_ROWS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.testing.SharedData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkFlightsTest {
  private static final String SQL =
      """
      SELECT position, distance FROM flights WHERE delay > 15 AND distance >= 500 AND NOT (
        position < 1000000 AND position % 97 = 0
        OR position div 131072 = 10
        OR position div 131072 = 11 AND position % 131072 >= 5000
        OR position div 131072 = 12 AND position % 131072 BETWEEN 100 AND 89999)
      """;

  /** The deletions of {@link #SQL}: Partial, Full, open-ended and Runs. */
  private static RowAddressMap deletions() {
    RowAddressMap deleted = new RowAddressMap();
    for (long position = 0; position < 1_000_000; position += 97) {
      deleted.insert(address(position));
    }
    deleted.insertFragment(10);
    deleted.insertFragment(11);
    deleted.insertRun(12, 100, 90_000);
    RowAddressMap spared = new RowAddressMap();
    spared.insertRun(11, 0, 5000);
    return deleted.andNot(spared);
  }

  /** Repeats a mask until it has a kernel or has been refused one. */
  private static String explainOnceHot() {
    Mask mask =
        where(Plane.wrap(new Random(1).longs(4096).toArray(), 1 << 18)).xor(range(9, 99_999));
    long count = mask.count();
    while (!mask.explain().contains("Kernel:")) {
      assertEquals(count, mask.count());
    }
    return mask.explain();
  }

  private static long address(long position) {
    return RowAddress.of(position / FRAGMENT_ROWS, position % FRAGMENT_ROWS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JavaSerializer", "KryoSerializer"})
  @Timeout(600)
  void executorsAgreeWithSparkSql(String serializer, @TempDir Path folder) throws IOException {
    String file = SharedData.path("flights/flights-3m.parquet").toUri().toString();
    try (SparkSession spark = Cluster.start(serializer)) {
      List<Long> executors =
          spark.range(2).javaRDD().map(row -> ProcessHandle.current().pid()).collect();
      assertFalse(executors.contains(ProcessHandle.current().pid()));

      String explained = spark.range(1).javaRDD().map(row -> explainOnceHot()).first();
      assertTrue(explained.contains("count is compiled"), explained);

      Dataset<Row> flights = SparkFlights.read(spark, file);
      RowAddressMap rows = new RowAddressMap();
      long miles = 0;
      for (SparkFlights.Answer answer : SparkFlights.run(flights, deletions())) {
        rows.put(answer.fragment, RowSelection.of(answer.rows));
        miles += answer.miles;
      }

      flights.createOrReplaceTempView("flights");
      List<Row> expected = spark.sql(SQL).collectAsList();
      assertTrue(expected.size() > 100_000);
      assertEquals(
          RowAddressMap.of(expected.stream().mapToLong(row -> address(row.getLong(0))).toArray()),
          rows);
      assertEquals(expected.stream().mapToLong(row -> row.getInt(1)).sum(), miles);

      Cluster.flights(spark, file).createOrReplaceTempView("flights");
      List<String> segments =
          SparkSegments.write(spark.table("flights").repartition(6), folder.toString());
      assertEquals(6, segments.size());
      Cluster.assertEqual(
          spark.sql(Cluster.SQL).collectAsList(),
          SparkSegments.query(
              JavaSparkContext.fromSparkContext(spark.sparkContext()), segments, Cluster.FILTER));
    }
  }
}
