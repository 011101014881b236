package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.gt;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.FlightsContest;
import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.examples.Flights;
import dev.maskfuse.runtime.Plane;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.roaringbitmap.RoaringBitmap;

/** Counts on a plane for each of the flights' routes, which have a few hundred scattered rows. */
public final class RoutesBench implements FlightsContest<RoutesBench.Routes, RoutesBench.Work> {
  private static final int QUERIES = 256;

  enum Work {
    UNION("Flights on any of three routes"),
    LATE("Late flights on either of two routes");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  /** A bitmap for each route, and one of the flights that were over 15 minutes late. */
  record Routes(Index index, RoaringBitmap late) implements Serializable {}

  @Override
  public Routes load(String subject) throws SQLException {
    try (Connection database = Flights.open(source().orElseThrow())) {
      Flights flights = Flights.read(database);
      Map<List<String>, RoaringBitmap> routes = new LinkedHashMap<>();
      for (int row = 0; row < flights.origin().length(); row++) {
        routes
            .computeIfAbsent(
                List.of(flights.origin().get(row), flights.destination().get(row)),
                any -> new RoaringBitmap())
            .add(row);
      }
      for (RoaringBitmap route : routes.values()) {
        route.runOptimize();
        route.trim();
      }
      return new Routes(
          new Index(List.copyOf(routes.values()), flights.origin().length()),
          gt(flights.delay(), 15).keep().toRoaring());
    }
  }

  @Override
  public List<Contestant<Routes, Work>> contestants(Routes data) {
    List<Work> works = List.of(Work.values());
    return List.of(
        Contestant.of("maskfuse", works, RoutesBench::masks),
        Contestant.of("roaring", works, RoutesBench::roaring));
  }

  private static Worker<Work> masks(Routes routes) {
    Plane late = Plane.of(routes.late, routes.index.length());
    return queries(
        routes.index.resident(),
        (work, a, b, c) ->
            work == Work.UNION ? anyOf(a, b, c).count() : anyOf(a, b).and(late).count());
  }

  private static Worker<Work> roaring(Routes routes) {
    return queries(
        routes.index.heap(),
        (work, a, b, c) ->
            work == Work.UNION
                ? RoaringBitmap.orCardinality(RoaringBitmap.or(a, b), c)
                : RoaringBitmap.andCardinality(RoaringBitmap.or(a, b), routes.late));
  }

  private interface Query<T> {
    long count(Work work, T a, T b, T c);
  }

  private static <T> Worker<Work> queries(T[] routes, Query<T> query) {
    int[] drawn = new Random(1).ints(3 * QUERIES, 0, routes.length).toArray();
    return work -> {
      long digest = 0;
      for (int i = 0; i < drawn.length; i += 3) {
        digest =
            31 * digest
                + query.count(work, routes[drawn[i]], routes[drawn[i + 1]], routes[drawn[i + 2]]);
      }
      return digest;
    };
  }

  @Override
  public Map<String, Long> facts(Routes routes) {
    return Map.of(
        "roaringHeap",
        Heap.bytes((Object[]) routes.index.heap()),
        "residentHeap",
        Heap.bytes((Object[]) routes.index.resident()));
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    double heap =
        (double) figures.fact(SUBJECT, "residentHeap") / figures.fact(SUBJECT, "roaringHeap");
    for (Work work : Work.values()) {
      table.addWork(
          work.label + ", in " + Text.ratio(heap) + " the peer's heap",
          figures.time(SUBJECT, work, "maskfuse").per(QUERIES),
          "RoaringBitmap",
          figures.speedUp(SUBJECT, work, "maskfuse", "roaring"));
    }
    return Map.of("scale", table);
  }
}
