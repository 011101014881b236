package dev.maskfuse.bench.totals;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.allOf;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.examples.DuckDb;
import dev.maskfuse.examples.FlightQuestion;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Totals;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A count and a sum for each of a million groups, against DuckDB. Each side folds its groups to one
 * number, so that DuckDB neither sorts nor sends them.
 */
public final class GroupBench implements Contest<Integer, GroupBench.Work> {
  private static final int GROUPS = 1_000_000;
  private static final long SCATTER = 2_654_435_761L;
  private static final long SPREAD = 1_000_000_007;
  private static final String FEW = "3000000";
  private static final String MANY = "30000000";

  enum Work {
    DENSE("Keys from 0 to 999,999"),
    SPARSE("Keys a billion apart");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  @MaskProgram
  static Totals group(LongLane keys, IntLane values) {
    return allOf().groupBy(keys).aggregate(count(), sum(values));
  }

  @Override
  public List<String> subjects() {
    return List.of(FEW, MANY);
  }

  @Override
  public Integer load(String subject) {
    return Integer.valueOf(subject);
  }

  @Override
  public int heapGigabytes() {
    return 2;
  }

  @Override
  public List<Contestant<Integer, Work>> contestants(Integer data) {
    List<Work> works = List.of(Work.values());
    return List.of(
        Contestant.of("resident", works, GroupBench::kernels),
        Contestant.of("duckDb", works, GroupBench::duckDb));
  }

  private static Worker<Work> kernels(int rows) {
    LongLane dense =
        LongLane.of(
            LongStream.range(0, rows).map(row -> ((row * SCATTER) >> 8) % GROUPS).toArray());
    LongLane sparse = LongLane.of(Masks.times(dense, SPREAD));
    IntLane values = IntLane.of(IntStream.range(0, rows).map(row -> row % 1_000).toArray());
    return work -> {
      Totals totals = GroupBenchKernels.group(work == Work.DENSE ? dense : sparse, values);
      long folded = 0;
      for (int group = 0; group < totals.size(); group++) {
        folded +=
            number(totals.key(group, 0)) % 1_009 * number(totals.value(group, 0))
                + number(totals.value(group, 1));
      }
      return folded;
    };
  }

  private static long number(@Nullable Object cell) {
    return (Long) Objects.requireNonNull(cell);
  }

  private static Worker<Work> duckDb(int rows) throws SQLException {
    Connection database = DuckDb.open("");
    try (Statement sql = database.createStatement()) {
      sql.execute(
          "CREATE TABLE t AS SELECT ((range * %s) >> 8) %% %s AS dense, dense * %s AS sparse, (range %% 1000)::INT AS v FROM range(%s)"
              .formatted(SCATTER, GROUPS, SPREAD, rows));
    }
    String query =
        "SELECT sum(k %% 1009 * n + s) FROM (SELECT %s AS k, count(*) AS n, sum(v) AS s FROM t GROUP BY k)";
    PreparedStatement dense = database.prepareStatement(query.formatted("dense"));
    PreparedStatement sparse = database.prepareStatement(query.formatted("sparse"));
    return work -> FlightQuestion.answer(work == Work.DENSE ? dense : sparse);
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table(
            "A million groups",
            "Our time, 3 million rows",
            "Against DuckDB",
            "Our time, 30 million rows",
            "Against DuckDB");
    for (Work work : Work.values()) {
      List<String> cells = new ArrayList<>(List.of(work.label));
      for (String subject : subjects()) {
        cells.add(figures.time(subject, work, "resident").asTime());
        cells.add(figures.speedUp(subject, work, "resident", "duckDb").asRatio());
      }
      table.add(cells);
    }
    return Map.of("groups", table);
  }
}
