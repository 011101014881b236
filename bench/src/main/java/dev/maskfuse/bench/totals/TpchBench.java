package dev.maskfuse.bench.totals;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Segments;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.examples.tpch.Sales;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.examples.tpch.SalesQuery;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.parallel.Parallel;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;

/**
 * The 18 queries of TPC-H and SSB on six million rows, against DuckDB and against hand-written
 * loops.
 */
public final class TpchBench implements Contest<SalesFiles, SalesQuery> {
  private static final String SUBJECT = "sf1";
  private static final List<SalesQuery> ALL = List.of(SalesQuery.values());

  @Override
  public List<String> subjects() {
    return List.of(SUBJECT);
  }

  @Override
  public SalesFiles load(String subject) throws IOException, SQLException {
    return SalesFiles.in(Path.of("target", "tpch-" + subject));
  }

  @Override
  public int heapGigabytes() {
    return 2;
  }

  @Override
  public List<Contestant<SalesFiles, SalesQuery>> contestants(SalesFiles data) {
    return List.of(
        Contestant.of("resident", ALL, files -> kernels(resident(files))),
        Contestant.of(
            "mapped",
            ALL,
            files -> kernels(new Sales(name -> mapped(files.column(name).borrowed())))),
        Contestant.of("duckDb", ALL, DuckDbSales::withEnums),
        Contestant.of("duckDbCompressed", ALL, DuckDbSales::compressed),
        Contestant.of(
            "borrowed", ALL, files -> kernels(new Sales(name -> files.column(name).borrowed()))),
        Contestant.of("handLoop", ALL, files -> handLoops(new HandColumns(files))),
        Contestant.of(
            "twoThreads",
            List.of(SalesQuery.TPCH_1),
            files -> {
              Sales sales = resident(files);
              Parallel parallel = Parallel.on(ForkJoinPool.commonPool(), 2);
              return query -> SalesQuery.firstInParallel(sales, parallel);
            }));
  }

  private static Sales resident(SalesFiles files) {
    return new Sales(name -> files.column(name).resident());
  }

  private static Lane mapped(Lane lane) {
    return Segments.open(lane.length(), writer -> writer.put("", lane)).lane("");
  }

  private static Worker<SalesQuery> kernels(Sales sales) {
    return query -> query.answer(sales);
  }

  private static Worker<SalesQuery> handLoops(HandColumns columns) {
    HandTpch tpch = new HandTpch(columns);
    HandStar star = new HandStar(columns);
    int december = columns.code("year_month", "Dec1997");
    return query ->
        switch (query) {
          case TPCH_1 -> tpch.q1();
          case TPCH_6 -> tpch.q6();
          case TPCH_12 -> tpch.q12();
          case TPCH_14 -> tpch.q14();
          case TPCH_19 -> tpch.q19();
          case SSB_1_1 -> star.discounts("year", 1993, 1993, 1, 0, 24);
          case SSB_1_2 -> star.discounts("year_month_number", 199401, 1994, 4, 26, 35);
          case SSB_1_3 -> star.discounts("week", 6, 1994, 5, 26, 35);
          case SSB_2_1 -> star.byProduct("category", "MFGR#12", "MFGR#12", "AMERICA");
          case SSB_2_2 -> star.byProduct("product_line", "MFGR#2221", "MFGR#2228", "ASIA");
          case SSB_2_3 -> star.byProduct("product_line", "MFGR#2239", "MFGR#2239", "EUROPE");
          case SSB_3_1 -> star.byPlaces("region", "ASIA", "ASIA", "nation", "year", 1992, 1997);
          case SSB_3_2 ->
              star.byPlaces("nation", "UNITED STATES", "UNITED STATES", "city", "year", 1992, 1997);
          case SSB_3_3 ->
              star.byPlaces("city", "UNITED KI1", "UNITED KI5", "city", "year", 1992, 1997);
          case SSB_3_4 ->
              star.byPlaces(
                  "city", "UNITED KI1", "UNITED KI5", "city", "year_month", december, december);
          case SSB_4_1 ->
              star.profits(
                  "supplier_region",
                  "AMERICA",
                  1992,
                  "maker",
                  "MFGR#1",
                  "MFGR#2",
                  "customer_nation");
          case SSB_4_2 ->
              star.profits(
                  "supplier_region",
                  "AMERICA",
                  1997,
                  "maker",
                  "MFGR#1",
                  "MFGR#2",
                  "supplier_nation",
                  "category");
          case SSB_4_3 ->
              star.profits(
                  "supplier_nation",
                  "UNITED STATES",
                  1997,
                  "category",
                  "MFGR#14",
                  "MFGR#14",
                  "supplier_city",
                  "product_line");
        };
  }

  @Override
  public long digest(Object result) {
    List<String> lines =
        SalesDatabase.lines(((List<?>) result).stream().map(row -> (List<?>) row).toList());
    if (lines.isEmpty() || lines.contains("null")) {
      throw new IllegalStateException("A query selects nothing");
    }
    return lines.hashCode();
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table(
            "Query",
            "DuckDB",
            "Resident lanes against it",
            "A segment file against resident lanes",
            "Hand-written loop",
            "Borrowed arrays against it");
    List<Estimate> resident = new ArrayList<>();
    List<Estimate> mapped = new ArrayList<>();
    List<Estimate> borrowed = new ArrayList<>();
    for (SalesQuery query : ALL) {
      Estimate duckDb = figures.time(SUBJECT, query, "duckDb", "duckDbCompressed");
      Estimate loop = figures.time(SUBJECT, query, "handLoop");
      Estimate onResident = duckDb.over(figures.time(SUBJECT, query, "resident"));
      Estimate onBorrowed = loop.over(figures.time(SUBJECT, query, "borrowed"));
      Estimate onMapped = figures.speedUp(SUBJECT, query, "mapped", "resident");
      table.add(
          query.label(),
          duckDb.asTime(),
          onResident.asRatio(),
          onMapped.asRatio(),
          loop.asTime(),
          onBorrowed.asRatio());
      resident.add(onResident);
      mapped.add(onMapped);
      borrowed.add(onBorrowed);
    }
    table.add(
        "Geometric mean",
        "",
        Estimate.geometricMean(resident).asRatio(),
        Estimate.geometricMean(mapped).asRatio(),
        "",
        Estimate.geometricMean(borrowed).asRatio());
    Table threads = Table.ofWorks();
    threads.addWork(
        "Two threads: TPC-H Q1 on resident lanes",
        figures.time(SUBJECT, SalesQuery.TPCH_1, "twoThreads"),
        "One thread",
        figures.speedUp(SUBJECT, SalesQuery.TPCH_1, "twoThreads", "resident"));
    return Map.of("tpch", table, "scale", threads);
  }
}
