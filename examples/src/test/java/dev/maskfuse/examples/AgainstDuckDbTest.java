package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.countDistinct;
import static dev.maskfuse.dsl.Aggregate.max;
import static dev.maskfuse.dsl.Aggregate.min;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.isNull;
import static dev.maskfuse.dsl.Masks.le;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.minus;
import static dev.maskfuse.dsl.Masks.ne;
import static dev.maskfuse.dsl.Masks.plus;
import static dev.maskfuse.dsl.Masks.startsWith;
import static dev.maskfuse.dsl.Masks.times;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.examples.store.FlightBatch;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.examples.tpch.SalesQuery;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random filters with groups, against an engine that we did not write. */
class AgainstDuckDbTest {
  private static final String TABLE =
      """
      CREATE TABLE source AS SELECT n AS position,
        CASE WHEN hash(n, 1) %% 9 > 0 THEN n // 50 * 1000003 END AS departure,
        CASE WHEN hash(n, 2) %% 5 > 0 THEN (hash(n, 3) %% 200)::INT - 50 END AS delay,
        CASE WHEN n // 3000 %% 4 > 0 THEN (hash(n, 4) %% 7 * 40)::INT END AS distance,
        ['', 'a', 'ab', 'b', '\uff5e', '\ud83d\ude00', NULL][1 + (hash(n, 5) %% 7)::INT] AS origin,
        'a' || hash(n, 6) %% (1 + n // 9) AS destination
      FROM range(%s) AS t(n)
      """;

  /** A part of a query, and its SQL. */
  private record Both<T>(T ours, String sql) {}

  private record Draw(FlightBatch flights, Random random) {
    <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    Both<IntegerLane> stored() {
      return pick(
          List.of(
              new Both<>(flights.departure(), "departure"),
              new Both<>(flights.delay(), "delay"),
              new Both<>(flights.distance(), "distance")));
    }

    Both<IntegerLane> integers() {
      Both<IntegerLane> left = stored();
      Both<IntegerLane> right = stored();
      return switch (random.nextInt(8)) {
        case 0 ->
            new Both<>(plus(left.ours, right.ours), "(%s + %s)".formatted(left.sql, right.sql));
        case 1 ->
            new Both<>(minus(left.ours, right.ours), "(%s - %s)".formatted(left.sql, right.sql));
        case 2 -> new Both<>(times(left.ours, flights.delay()), "(%s * delay)".formatted(left.sql));
        default -> left;
      };
    }

    Both<StringLane> strings() {
      return pick(
          List.of(
              new Both<>(flights.origin(), "origin"),
              new Both<>(flights.destination(), "destination")));
    }

    Both<Mask> filter(int depth) {
      if (depth == 0 || random.nextInt(5) == 0) {
        return random.nextInt(3) == 0 ? onStrings() : onIntegers();
      }
      Both<Mask> a = filter(depth - 1);
      Both<Mask> b = filter(depth - 1);
      return switch (random.nextInt(5)) {
        case 0 -> new Both<>(a.ours.and(b.ours), "(%s AND %s)".formatted(a.sql, b.sql));
        case 1 -> new Both<>(a.ours.andNot(b.ours), "(%s AND NOT (%s))".formatted(a.sql, b.sql));
        case 2 -> new Both<>(a.ours.xor(b.ours), "((%s) <> (%s))".formatted(a.sql, b.sql));
        default -> new Both<>(a.ours.or(b.ours), "(%s OR %s)".formatted(a.sql, b.sql));
      };
    }

    Both<Mask> onIntegers() {
      Both<IntegerLane> lane = integers();
      Both<IntegerLane> other = integers();
      long value =
          lane.ours instanceof IntLane ints ? ints.get(row()) : ((LongLane) lane.ours).get(row());
      return switch (random.nextInt(7)) {
        case 0 -> new Both<>(lt(lane.ours, value), lane.sql + " < " + value);
        case 1 -> new Both<>(ge(lane.ours, value), lane.sql + " >= " + value);
        case 2 -> new Both<>(ne(lane.ours, value), lane.sql + " <> " + value);
        case 3 ->
            new Both<>(
                between(lane.ours, value / 2, value),
                "%s BETWEEN %s AND %s".formatted(lane.sql, value / 2, value));
        case 4 ->
            new Both<>(in(lane.ours, value, 0, 40), "%s IN (%s, 0, 40)".formatted(lane.sql, value));
        case 5 -> new Both<>(le(lane.ours, other.ours), lane.sql + " <= " + other.sql);
        default -> new Both<>(isNull(lane.ours), lane.sql + " IS NULL");
      };
    }

    Both<Mask> onStrings() {
      Both<StringLane> lane = strings();
      String value = Objects.requireNonNullElse(strings().ours.get(row()), "a1");
      return switch (random.nextInt(4)) {
        case 0 -> new Both<>(eq(lane.ours, value), "%s = '%s'".formatted(lane.sql, value));
        case 1 -> new Both<>(gt(lane.ours, value), "%s > '%s'".formatted(lane.sql, value));
        case 2 ->
            new Both<>(in(lane.ours, value, "b"), "%s IN ('%s', 'b')".formatted(lane.sql, value));
        default ->
            new Both<>(
                startsWith(lane.ours, value), "starts_with(%s, '%s')".formatted(lane.sql, value));
      };
    }

    Both<Aggregate> aggregate() {
      Both<IntegerLane> lane = integers();
      Both<StringLane> strings = strings();
      Both<Aggregate> all =
          pick(
              List.of(
                  new Both<>(count(), "count(*)"),
                  new Both<>(count(lane.ours), "count(" + lane.sql + ")"),
                  new Both<>(sum(lane.ours), "sum(" + lane.sql + ")"),
                  new Both<>(min(lane.ours), "min(" + lane.sql + ")"),
                  new Both<>(max(lane.ours), "max(" + lane.sql + ")"),
                  new Both<>(countDistinct(lane.ours), "count(DISTINCT " + lane.sql + ")"),
                  new Both<>(countDistinct(strings.ours), "count(DISTINCT " + strings.sql + ")")));
      Both<Mask> filter = filter(1);
      return random.nextBoolean()
          ? all
          : new Both<>(all.ours.filter(filter.ours), all.sql + " FILTER (" + filter.sql + ")");
    }

    long row() {
      return random.nextLong(flights.delay().length());
    }
  }

  @Test
  void aFewQueriesAgree(@TempDir Path folder) throws SQLException, IOException {
    check(7_000, 30, folder);
  }

  @Test
  @Tag("slow")
  void manyDoOverSeveralZones(@TempDir Path folder) throws SQLException, IOException {
    check(140_000, Integer.getInteger("maskfuse.queries", 400), folder);
  }

  private static void check(int rows, int queries, Path folder) throws SQLException, IOException {
    try (Connection database = DuckDb.open("");
        Statement sql = database.createStatement()) {
      sql.execute(TABLE.formatted(rows));
      FlightBatch borrowed = FlightBatch.read(database, "true");
      borrowed.write(folder.resolve("flights"));
      FlightBatch mapped = FlightBatch.of(SegmentFile.open(folder.resolve("flights")));
      List<FlightBatch> forms = List.of(borrowed, mapped, mapped.filter(Plane.full(rows)));
      int answered = 0;
      for (int seed = 0; seed < queries; seed++) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        answered += check(new Draw(forms.get(seed % forms.size()), random), database, seed) ? 1 : 0;
      }
      assertTrue(answered > queries / 2, answered + " queries had several groups");
    }
  }

  /** Returns whether the query has several groups. */
  private static boolean check(Draw draw, Connection database, int seed) throws SQLException {
    Both<Mask> filter = draw.filter(3);
    List<Both<? extends Lane>> keys = new ArrayList<>();
    for (int left = draw.random.nextInt(4); left > 0; left--) {
      keys.add(draw.random.nextBoolean() ? draw.strings() : draw.integers());
    }
    List<Both<Aggregate>> aggregates = Stream.generate(draw::aggregate).limit(3).toList();
    String query =
        "SELECT %s FROM source WHERE %s GROUP BY ALL ORDER BY ALL NULLS LAST"
            .formatted(
                Stream.concat(keys.stream(), aggregates.stream())
                    .map(Both::sql)
                    .collect(Collectors.joining(", ")),
                filter.sql);
    Totals totals =
        filter
            .ours
            .groupBy(keys.stream().map(Both::ours).toArray(Lane[]::new))
            .aggregate(aggregates.stream().map(Both::ours).toArray(Aggregate[]::new));
    try (PreparedStatement statement = database.prepareStatement(query)) {
      assertIterableEquals(
          SalesDatabase.lines(SalesDatabase.answer(statement)),
          SalesDatabase.lines(SalesQuery.rows(totals)),
          "Seed " + seed + ": " + query);
    }
    return totals.size() > 1;
  }
}
