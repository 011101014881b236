package dev.maskfuse.bench;

import dev.maskfuse.examples.FlightQuestion;
import dev.maskfuse.examples.Flights;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** Five questions on 3 million flights, against prepared queries on DuckDB's in-memory table. */
public class FlightsBench extends Contest {
  /** A place in {@link FlightQuestion#all}. */
  @Param({"1", "2", "3", "4", "5"})
  public int question;

  private LongSupplier kernel = () -> 0;
  private @Nullable PreparedStatement sql;

  static Path file() {
    return RealIndexes.folder().resolveSibling("flights/flights-3m.parquet");
  }

  @Override
  void prepare() throws SQLException {
    // The database lasts as long as the JVM that JMH forks for this case.
    Connection database = Flights.open(file());
    FlightQuestion chosen = FlightQuestion.all(Flights.read(database)).get(question - 1);
    kernel = chosen.kernel();
    sql = database.prepareStatement(chosen.sql());
  }

  @Benchmark
  public long maskfuse() {
    return kernel.getAsLong();
  }

  @Benchmark
  @Fork(jvmArgsPrepend = VECTOR)
  public long maskfuseVector() {
    return maskfuse();
  }

  @Benchmark
  public long duckDb() throws SQLException {
    return FlightQuestion.answer(Objects.requireNonNull(sql));
  }
}
