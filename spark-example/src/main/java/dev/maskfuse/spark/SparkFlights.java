package dev.maskfuse.spark;

import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** Finds the long, late flights that have not been deleted, a fragment at a time. */
public final class SparkFlights {
  /** The rows of the file are cut into fragments of this many. */
  public static final int FRAGMENT_ROWS = 1 << 17;

  /** One fragment's matching rows, and the sum of their distances. */
  public static final class Answer implements Serializable {
    private static final long serialVersionUID = 1;

    // Not a record, whose fields Spark's Kryo cannot set.
    public final long fragment;
    public final Plane rows;
    public final long miles;

    Answer(long fragment, Plane rows, long miles) {
      this.fragment = fragment;
      this.rows = rows;
      this.miles = miles;
    }
  }

  private SparkFlights() {}

  @MaskProgram
  static Plane late(IntLane delay, IntLane distance, Plane deleted) {
    return gt(delay, 15).and(ge(distance, 500)).andNot(deleted).keep();
  }

  @MaskProgram
  static long lateMiles(IntLane delay, IntLane distance, Plane deleted) {
    return gt(delay, 15).and(ge(distance, 500)).andNot(deleted).sum(distance);
  }

  /** Returns each flight's {@code position} in one Parquet file, its delay and its distance. */
  public static Dataset<Row> read(SparkSession spark, String file) {
    return spark
        .read()
        .schema("delay LONG, distance LONG")
        .parquet(file)
        .selectExpr(
            "_metadata.row_index AS position", "int(delay) AS delay", "int(distance) AS distance");
  }

  /** Returns an answer for each fragment of what {@link #read} returned. */
  public static List<Answer> run(Dataset<Row> flights, RowAddressMap deletions) {
    JavaSparkContext context =
        JavaSparkContext.fromSparkContext(flights.sparkSession().sparkContext());
    Broadcast<RowAddressMap> deleted = context.broadcast(deletions);
    return flights
        .groupBy(functions.expr("position div " + FRAGMENT_ROWS))
        .agg(functions.expr("collect_list(struct(position, delay, distance))"))
        .javaRDD()
        .map(group -> answer(group.getLong(0), group.getList(1), deleted.value()))
        .collect();
  }

  private static Answer answer(long fragment, List<Row> rows, RowAddressMap deletions) {
    IntLane delay = lane(rows, 1);
    IntLane distance = lane(rows, 2);
    Plane deleted = deletions.toPlane(fragment, rows.size());
    return new Answer(
        fragment,
        SparkFlightsKernels.late(delay, distance, deleted),
        SparkFlightsKernels.lateMiles(delay, distance, deleted));
  }

  /** A shuffle keeps no order, so each value goes where its position says. */
  private static IntLane lane(List<Row> rows, int column) {
    int[] values = new int[rows.size()];
    BitSet valid = new BitSet();
    for (Row row : rows) {
      if (!row.isNullAt(column)) {
        int offset = (int) (row.getLong(0) % FRAGMENT_ROWS);
        values[offset] = row.getInt(column);
        valid.set(offset);
      }
    }
    return IntLane.wrap(values).withValidity(Plane.of(valid, values.length));
  }
}
