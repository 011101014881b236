package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the bounds of resident lanes decide before any row is read. */
class SieveTest {
  private static final int TILE = 4_096;
  private static final int LENGTH = 8 * TILE;
  private static final IntLane SORTED = IntLane.of(IntStream.range(0, LENGTH).toArray());

  private static void assertTiles(long may, long must, Function<Sieve, Clause> clause) {
    try (Sieve sieve = Sieve.borrow();
        Batch batch = Batch.borrow(0, LENGTH)) {
      sieve.select(clause.apply(sieve));
      sieve.enter(batch, 0, Blocks.GROUP);
      assertEquals(may != 0, Blocks.has(sieve.may(), 0));
      sieve.enter(batch, 0, Blocks.SPAN);
      assertEquals(List.of(may, must), List.of(sieve.may() & 0xFF, sieve.must() & 0xFF));
    }
  }

  @Test
  void eachKindOfPredicateDecidesTiles() {
    assertTiles(0b1110, 0b0100, sieve -> sieve.between(SORTED, 2 * TILE - 1, 3 * TILE));
    assertTiles(
        0b1111_1011, 0b1111_0001, sieve -> sieve.between(SORTED, 2 * TILE - 1, 3 * TILE).not());
    assertTiles(0, 0, sieve -> sieve.between(SORTED, LENGTH, LENGTH));
    assertTiles(0b10_0001, 0, sieve -> sieve.in(SORTED, new long[] {5, 5 * TILE}));
    assertTiles(0b1010_1010, 0b1010_1010, sieve -> sieve.matches(SORTED, TILE, TILE));
    assertTiles(
        0b110,
        0b10,
        sieve -> sieve.lookup(SORTED, Plane.builder(LENGTH).addRun(TILE, 2 * TILE + 1).build()));
    IntLane constant = IntLane.of(IntStream.range(0, LENGTH).map(row -> 2 * TILE + 1).toArray());
    assertTiles(0b111, 0b11, sieve -> sieve.compare(SORTED, Comparison.LT, constant));
    StringLane letters =
        StringLane.of(
            IntStream.range(0, LENGTH)
                .mapToObj(row -> "abcdefgh".charAt(row / TILE) + "" + row % 2)
                .toArray(String[]::new));
    assertTiles(0b100, 0b100, sieve -> sieve.startsWith(letters, "c"));
    assertTiles(
        0b100,
        0,
        sieve ->
            sieve.compare(
                StringLane.wrap(
                    IntLane.of(
                        IntStream.range(0, LENGTH)
                            .map(row -> row / TILE == 2 ? row % 2 : 0)
                            .toArray()),
                    List.of("b", "a")),
                Comparison.EQ,
                "a"));
  }

  @Test
  void aNullWidensNoBound() {
    int[] values = IntStream.range(0, LENGTH).map(row -> row % 7 == 0 ? -1 : row).toArray();
    IntLane lane =
        IntLane.of(
            IntLane.wrap(values)
                .withValidity(Form.BUILT.make(Model.ofRows(LENGTH, row -> row % 7 != 0))));
    assertTiles(0b1000_0000, 0b1000_0000, sieve -> sieve.between(lane, 7 * TILE, LENGTH));
  }

  @Test
  void aBorrowedLaneDecidesNothing() {
    assertTiles(0xFF, 0, sieve -> sieve.between(IntLane.wrap(new int[LENGTH]), 1, 2));
  }
}
