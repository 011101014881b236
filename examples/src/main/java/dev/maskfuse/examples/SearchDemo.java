package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.allOf;

import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Builds a shop's search page: pages of hits, the cheapest and the newest, a capped total, and a
 * count for each brand.
 */
public final class SearchDemo {
  private static final int PRODUCTS = 1_000_000;
  private static final int BRANDS = 2_000;
  private static final int PAGE = 20;

  private final Random random = new Random(1);
  private final Plane matching = RandomRows.plane(PRODUCTS, 0.01, random);
  private final Plane inStock = RandomRows.plane(PRODUCTS, 0.8, random);
  private final Plane hidden = RandomRows.plane(PRODUCTS, 0.05, random);

  private final IntLane price = IntLane.of(random.ints(PRODUCTS, 100, 100_000).toArray());

  /** Many products are of a few brands, and most brands have few. */
  private final StringLane brand =
      StringLane.of(
          random
              .doubles(PRODUCTS)
              .mapToObj(share -> "Brand " + (int) Math.pow(BRANDS, share))
              .toArray(String[]::new));

  private final long[] hitsRowAtATime =
      LongStream.range(0, PRODUCTS)
          .filter(row -> matching.contains(row) && inStock.contains(row) && !hidden.contains(row))
          .toArray();

  private SearchDemo() {}

  private static Mask hits(Plane matching, Plane inStock, Plane hidden) {
    return allOf(matching, inStock).andNot(hidden);
  }

  @MaskProgram
  static int page(Plane matching, Plane inStock, Plane hidden, long from, long[] out) {
    return hits(matching, inStock, hidden).rowsInto(from, out);
  }

  @MaskProgram
  static boolean hasAtLeast(Plane matching, Plane inStock, Plane hidden, long k) {
    return hits(matching, inStock, hidden).atLeast(k);
  }

  @MaskProgram
  static Totals facets(Plane matching, Plane inStock, Plane hidden, StringLane brand) {
    return hits(matching, inStock, hidden).groupBy(brand).aggregate(Aggregate.count());
  }

  @MaskProgram
  static void tagged(Plane matching, Plane inStock, Plane hidden, Plane[] tags, long[] counts) {
    hits(matching, inStock, hidden).countEach(tags, counts);
  }

  @MaskProgram
  static int cheapest(Plane matching, Plane inStock, Plane hidden, IntLane price, long[] out) {
    return hits(matching, inStock, hidden).smallestInto(price, out);
  }

  @MaskProgram
  static int newest(Plane matching, Plane inStock, Plane hidden, long before, long[] out) {
    return hits(matching, inStock, hidden).lastRowsInto(before, out);
  }

  /** Takes no arguments. */
  public static void main(String[] args) {
    run(System.out);
  }

  static void run(PrintStream out) {
    SearchDemo shop = new SearchDemo();
    shop.showPages(out);
    shop.showTotal(out, 1_000);
    shop.showTotal(out, 10_000);
    shop.showSorted(out);
    shop.showFacets(out);
    shop.showTags(out);
  }

  private void showPages(PrintStream out) {
    long[] page = new long[PAGE];
    long[] direct = new long[PAGE];
    int seen = 0;
    long from = 0;
    while (true) {
      int size = SearchDemoKernels.page(matching, inStock, hidden, from, page);
      Agreement.of(
          "rowsInto",
          Arrays.copyOfRange(hitsRowAtATime, seen, Math.min(hitsRowAtATime.length, seen + PAGE)),
          Arrays.copyOf(page, size),
          Arrays.copyOf(direct, page(matching, inStock, hidden, from, direct)));
      if (seen == 0) {
        out.println("First page: " + Arrays.toString(Arrays.copyOf(page, size)));
      }
      seen += size;
      if (size < page.length) {
        break;
      }
      from = page[size - 1] + 1;
    }
    out.printf("Paged through %s hits.%n", seen);
  }

  private void showTotal(PrintStream out, long k) {
    boolean enough =
        Agreement.of(
            "atLeast",
            hitsRowAtATime.length >= k,
            SearchDemoKernels.hasAtLeast(matching, inStock, hidden, k),
            hasAtLeast(matching, inStock, hidden, k));
    out.printf("At least %s hits? %s%n", k, enough);
  }

  private void showSorted(PrintStream out) {
    long[] page = new long[PAGE];
    long[] direct = new long[PAGE];
    SearchDemoKernels.cheapest(matching, inStock, hidden, price, page);
    cheapest(matching, inStock, hidden, price, direct);
    Agreement.of("smallestInto", firstPageBy(price::get), page, direct);
    out.println("Cheapest: " + Arrays.toString(page));
    SearchDemoKernels.newest(matching, inStock, hidden, PRODUCTS, page);
    newest(matching, inStock, hidden, PRODUCTS, direct);
    Agreement.of("lastRowsInto", firstPageBy(row -> -row), page, direct);
    out.println("Newest: " + Arrays.toString(page));
  }

  private long[] firstPageBy(ToLongFunction<Long> key) {
    return LongStream.of(hitsRowAtATime)
        .boxed()
        .sorted(Comparator.comparingLong(key))
        .limit(PAGE)
        .mapToLong(Long::longValue)
        .toArray();
  }

  private void showFacets(PrintStream out) {
    Map<String, Long> counts =
        Agreement.of(
            "groupBy",
            LongStream.of(hitsRowAtATime)
                .mapToObj(row -> String.valueOf(brand.get(row)))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting())),
            byName(SearchDemoKernels.facets(matching, inStock, hidden, brand)),
            byName(facets(matching, inStock, hidden, brand)));
    counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(3)
        .forEach(facet -> out.printf("%s: %s hits%n", facet.getKey(), facet.getValue()));
  }

  private void showTags(PrintStream out) {
    Plane[] tags = {
      RandomRows.plane(PRODUCTS, 0.3, random), RandomRows.plane(PRODUCTS, 0.02, random)
    };
    long[] counts = new long[tags.length];
    long[] direct = new long[tags.length];
    SearchDemoKernels.tagged(matching, inStock, hidden, tags, counts);
    tagged(matching, inStock, hidden, tags, direct);
    Agreement.of(
        "countEach",
        Stream.of(tags)
            .mapToLong(tag -> LongStream.of(hitsRowAtATime).filter(tag::contains).count())
            .toArray(),
        counts,
        direct);
    out.println("Hits with each tag: " + Arrays.toString(counts));
  }

  private static Map<String, Long> byName(Totals totals) {
    return IntStream.range(0, totals.size())
        .boxed()
        .collect(
            Collectors.toMap(
                group -> String.valueOf(totals.key(group, 0)),
                group -> Objects.requireNonNull(totals.value(group, 0)).longValue()));
  }
}
