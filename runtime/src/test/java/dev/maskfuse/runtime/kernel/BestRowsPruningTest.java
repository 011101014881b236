package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rows that a search for the greatest or the least values never looks at. */
class BestRowsPruningTest {
  private static final int TILE = 4_096;
  private static final int ZONE = 16 * TILE;

  /** Walks a search within the first span, and returns the bounds of each window. */
  private static List<Long> walk(Search search, long from, long to, Function<Sieve, Clause> mask) {
    List<Long> windows = new ArrayList<>();
    search.start(from, to);
    while (search.next()) {
      windows.addAll(List.of(search.lo(), search.hi()));
      try (Sieve sieve = Sieve.borrow();
          Batch batch = Batch.borrowForSearch(search.lo(), search.hi())) {
        sieve.select(mask.apply(sieve));
        sieve.enter(batch, 0, Blocks.GROUP);
        sieve.enter(batch, 0, Blocks.SPAN);
        batch.start(Ranges.may(search.lo(), search.hi(), 0, Blocks.SPAN), 0);
        while (batch.nextWindow()) {
          while (batch.next()) {
            search.add(batch, sieve, batch.bounds());
          }
        }
      }
    }
    return windows;
  }

  @Test
  void aSortedLaneIsReadOnlyInItsBestZone() {
    IntLane lane = IntLane.of(IntStream.range(0, 3 * ZONE).toArray());
    Function<Sieve, Clause> all = sieve -> sieve.none().not();
    long[] out = new long[2];
    Search largest = Search.largest(lane, out, "out");
    assertEquals(List.of(2L * ZONE, 3L * ZONE), walk(largest, ZONE + 5, 3 * ZONE, all));
    assertEquals(2, largest.finish());
    assertArrayEquals(new long[] {3 * ZONE - 1, 3 * ZONE - 2}, out);
    assertEquals(List.of(), walk(Search.largest(lane, out, "out"), 5, 5, all));
  }

  /** The mask would throw for any row after the first tile, but the one that wins by a hair. */
  @ParameterizedTest
  @CsvSource({"true, false", "false, false", "true, true", "false, true"})
  void theMaskIsNotTestedOnRowsThatOnlyTieWithTheWorst(boolean largest, boolean doubles) {
    int winner = TILE + 100;
    long tie = Double.doubleToLongBits(10);
    long[] bits =
        LongStream.range(0, 2 * TILE)
            .map(row -> row != winner ? tie : largest ? tie + 1 : tie - 1)
            .toArray();
    ValueLane lane =
        doubles
            ? DoubleLane.wrap(LongStream.of(bits).mapToDouble(Double::longBitsToDouble).toArray())
            : LongLane.wrap(bits);
    int[] codes =
        IntStream.range(0, 2 * TILE).map(row -> row < TILE || row == winner ? 0 : -1).toArray();
    StringLane strings = StringLane.wrap(IntLane.wrap(codes), List.of("a", "b"));
    long[] out = new long[2];
    Search search = largest ? Search.largest(lane, out, "out") : Search.smallest(lane, out, "out");
    assertEquals(
        List.of(0L, 2L * TILE),
        walk(search, 0, 2 * TILE, sieve -> sieve.compare(strings, Comparison.EQ, "a")));
    assertEquals(2, search.finish());
    assertArrayEquals(new long[] {winner, 0}, out);
  }

  @Test
  void nothingBeatsTheGreatestLong() {
    LongLane lane =
        LongLane.wrap(LongStream.range(0, 2 * TILE).map(row -> Long.MAX_VALUE).toArray());
    int[] codes = IntStream.range(0, 2 * TILE).map(row -> row < TILE ? 0 : -1).toArray();
    StringLane strings = StringLane.wrap(IntLane.wrap(codes), List.of("a", "b"));
    long[] out = new long[2];
    Search search = Search.largest(lane, out, "out");
    assertEquals(
        List.of(0L, 2L * TILE),
        walk(search, 0, 2 * TILE, sieve -> sieve.compare(strings, Comparison.EQ, "a")));
    assertEquals(2, search.finish());
    assertArrayEquals(new long[] {0, 1}, out);
  }
}
