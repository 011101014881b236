package dev.maskfuse.bench.planes;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Draws seeded filters on an index. A bitmap's chance of being drawn is its share of all the
 * members, as a value's is when someone filters by what they see in a row.
 */
final class FilterDraw {
  /** Draws of a shape's bitmaps, until the answer is neither empty nor one of those bitmaps. */
  private static final int ATTEMPTS = 2_000;

  private final Index index;
  private final Random random;
  private final long[] counts;
  private final Engine engine;

  FilterDraw(Index index, long seed) {
    this.index = index;
    random = new Random(seed);
    counts = index.counts();
    engine = RoaringEngine.onHeap(index);
  }

  /** Returns filters that each have a shape of their own. */
  List<Filter> ofDistinctShapes(int size) {
    return Stream.generate(this::shape)
        .distinct()
        .flatMap(shape -> find(shape).stream())
        .limit(size)
        .toList();
  }

  List<Filter> of(Filter.Shape shape, int size) {
    return Stream.generate(() -> find(shape)).flatMap(Optional::stream).limit(size).toList();
  }

  private Filter.Shape shape() {
    List<Integer> widths = random.ints(random.nextInt(2, 5), 1, 6).boxed().toList();
    return new Filter.Shape(widths, random.nextInt(3), random.nextInt(3) == 0);
  }

  private Optional<Filter> find(Filter.Shape shape) {
    return Stream.generate(() -> draw(shape)).limit(ATTEMPTS).filter(this::selects).findFirst();
  }

  private boolean selects(Filter filter) {
    long rows = engine.count(filter);
    // An answer that is one of the bitmaps has that bitmap's count.
    return rows > 0
        && Stream.of(filter.clauses).flatMapToInt(IntStream::of).allMatch(i -> counts[i] != rows);
  }

  private Filter draw(Filter.Shape shape) {
    int[][] clauses =
        shape.widths().stream().map(width -> bitmaps(width, Set.of())).toArray(int[][]::new);
    Set<Integer> used = new HashSet<>();
    Stream.of(clauses).flatMapToInt(IntStream::of).forEach(used::add);
    long length = index.length();
    long width = shape.ranged() ? random.nextLong(length / 10, length / 2) : length;
    long lo = random.nextLong(length - width + 1);
    return new Filter(clauses, bitmaps(shape.excluded(), used), shape.ranged(), lo, lo + width);
  }

  /** Draws different bitmaps, none of them taken. */
  private int[] bitmaps(int size, Set<Integer> taken) {
    long[] chances = counts.clone();
    taken.forEach(bitmap -> chances[bitmap] = 0);
    int[] drawn = new int[size];
    for (int i = 0; i < size; i++) {
      int bitmap = 0;
      for (long at = random.nextLong(LongStream.of(chances).sum());
          at >= chances[bitmap];
          bitmap++) {
        at -= chances[bitmap];
      }
      drawn[i] = bitmap;
      chances[bitmap] = 0;
    }
    return drawn;
  }
}
