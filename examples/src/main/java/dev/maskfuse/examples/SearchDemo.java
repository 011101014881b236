package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.allOf;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Builds a shop's search page: a page of hits, a capped total, and a count for each brand. */
public final class SearchDemo {
  private static final int PRODUCTS = 1_000_000;
  private static final int BRANDS = 2_000;
  private static final int PAGE = 20;

  private final Random random = new Random(1);
  private final Plane matching = RandomRows.plane(PRODUCTS, 0.01, random);
  private final Plane inStock = RandomRows.plane(PRODUCTS, 0.8, random);
  private final Plane hidden = RandomRows.plane(PRODUCTS, 0.05, random);

  /** The products that are sold under each brand: many under a few, and few under most. */
  private final Plane[] brands =
      IntStream.rangeClosed(1, BRANDS)
          .mapToObj(rank -> RandomRows.plane(PRODUCTS, 0.05 / rank, random))
          .toArray(Plane[]::new);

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
  static void facets(Plane matching, Plane inStock, Plane hidden, Plane[] brands, long[] counts) {
    hits(matching, inStock, hidden).countEach(brands, counts);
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
    shop.showFacets(out);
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

  private void showFacets(PrintStream out) {
    long[] counts = new long[BRANDS];
    SearchDemoKernels.facets(matching, inStock, hidden, brands, counts);
    long[] direct = new long[BRANDS];
    facets(matching, inStock, hidden, brands, direct);
    long[] rowAtATime =
        Stream.of(brands)
            .mapToLong(brand -> LongStream.of(hitsRowAtATime).filter(brand::contains).count())
            .toArray();
    Agreement.of("countEach", rowAtATime, counts, direct);
    IntStream.range(0, BRANDS)
        .boxed()
        .sorted(Comparator.comparingLong(brand -> -counts[brand]))
        .limit(3)
        .forEach(brand -> out.printf("Brand %s: %s hits%n", brand, counts[brand]));
  }
}
