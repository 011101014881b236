package dev.maskfuse.bench.totals;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.atLeastOf;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.matches;
import static dev.maskfuse.dsl.Masks.plus;
import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.bench.harness.Growth;
import dev.maskfuse.bench.harness.Segments;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How the cost grows with the size of a query, a dictionary, a merge or a segment file. */
public final class QueryGrowthBench extends Growth<QueryGrowthBench.Work> {
  private static final int ROWS = 100_000;

  enum Work {
    IN_NUMBERS("`in` with n numbers, on 100,000 rows"),
    IN_STRINGS("`in` with n strings, among 10 n"),
    MATCHES("`matches` on 10 n strings"),
    STRINGS("`StringLane.of` 10 n distinct strings"),
    TERMS("An OR of n / 10 pairs of predicates, on 100,000 rows"),
    QUORUM("`atLeastOf` a tenth of n / 10 planes, on 100,000 rows"),
    FORMULA("A sum of n / 100 additions of lanes, on 100,000 rows"),
    AGGREGATES("n / 100 filtered totals by one key, on 100,000 rows"),
    DISTINCT("`countDistinct` of 10 n strings"),
    BEST("`largestInto` for n of 100,000 rows"),
    MERGE("`mergeAll` of n / 10 totals of 100 groups"),
    CONCAT("`concat` of n / 10 lanes of 1,000 rows"),
    SEGMENT("Open a segment file of n entries, and fetch each");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  public QueryGrowthBench() {
    super(List.of(Work.values()), work -> work.label);
  }

  @Override
  protected Worker<Work> worker(int size) throws IOException {
    Random random = new Random(1);
    IntLane values = IntLane.of(random.ints(ROWS, 0, 1 << 20).toArray());
    IntLane keys = IntLane.of(random.ints(ROWS, 0, 100).toArray());
    long[] numbers = random.longs(size, 0, 1 << 20).toArray();
    String[] texts = random.longs(10L * size).mapToObj(Long::toHexString).toArray(String[]::new);
    StringLane strings = StringLane.of(texts);
    List<Plane> planes =
        some(size / 10, i -> Plane.empty(ROWS).with(random.longs(ROWS / 10, 0, ROWS).toArray()));
    List<Totals> parts =
        some(size / 10, i -> range(i, i + 1_000).groupBy(keys).aggregate(Aggregate.sum(values)));
    List<IntLane> lanes = some(size / 10, i -> values.slice(i, i + 1_000));
    Path file = segment(size);
    return work ->
        switch (work) {
          case IN_NUMBERS -> in(values, numbers).count();
          case IN_STRINGS -> in(strings, Arrays.copyOf(texts, size)).count();
          case MATCHES -> matches(strings, text -> text.endsWith("0")).count();
          case STRINGS -> StringLane.of(texts).length();
          case TERMS ->
              anyOf(some(size / 10, i -> gt(values, numbers[i]).and(eq(keys, i)))).count();
          case QUORUM -> atLeastOf(size / 100, planes).count();
          case FORMULA -> allOf().sum(additions(size / 100, values, keys));
          case AGGREGATES -> filteredTotals(size / 100, values, keys);
          case DISTINCT -> first(allOf().aggregate(Aggregate.countDistinct(strings)));
          case BEST -> (long) allOf().largestInto(values, new long[size]);
          case MERGE -> first(Totals.mergeAll(parts));
          case CONCAT -> IntLane.concat(lanes).length();
          case SEGMENT -> fetchEach(SegmentFile.open(file));
        };
  }

  private static <T> List<T> some(int count, IntFunction<T> make) {
    return IntStream.range(0, count).mapToObj(make).toList();
  }

  private static long first(Totals totals) {
    return Objects.requireNonNull(totals.value(0, 0)).longValue();
  }

  private static LongLane additions(int count, IntLane values, IntLane keys) {
    LongLane sum = plus(values, keys);
    for (int i = 1; i < count; i++) {
      sum = plus(sum, i % 2 == 0 ? keys : values);
    }
    return sum;
  }

  private static long filteredTotals(int count, IntLane values, IntLane keys) {
    List<Aggregate> sums = some(count, i -> Aggregate.sum(values).filter(gt(values, 1_000L * i)));
    return allOf().groupBy(keys).aggregate(sums.toArray(Aggregate[]::new)).size();
  }

  private static Path segment(int entries) throws IOException {
    return Segments.write(
        ROWS,
        writer -> {
          for (int i = 0; i < entries; i++) {
            writer.put("value " + i, Plane.empty(ROWS).with(i, 2L * i));
          }
        });
  }

  private static long fetchEach(SegmentFile file) {
    return file.names().stream().mapToLong(name -> file.plane(name).count()).sum();
  }
}
