package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How cursors move, and how many tiles they work out before those are asked for. */
class ReadAheadTest {
  private static final int TILE = 4_096;
  private static final int SPAN = 64 * TILE;

  /** Returns a cursor that knows nothing of a tile until it has read it. */
  private static BufferedCursor scanning(LongPredicate member) {
    Sieve sieve = Sieve.create();
    int[] values = new int[SPAN];
    Arrays.setAll(values, row -> member.test(row) ? 1 : 0);
    sieve.select(sieve.between(IntLane.wrap(values), 1, 1));
    return (BufferedCursor) sieve.cursor(SPAN);
  }

  /** Moves to the start of each of some tiles, and returns how many it read from each on. */
  private static List<Long> tilesRead(BufferedCursor cursor, long... tiles) {
    List<Long> counts = new ArrayList<>();
    for (long tile : tiles) {
      assertEquals(tile * TILE, cursor.advance(tile * TILE));
      counts.add(cursor.read / TILE - tile);
    }
    return counts;
  }

  @Test
  void aCursorReadsMoreAsItGoesOnAndLessAsItJumps() {
    assertEquals(
        List.of(1L, 4L, 16L, 4L, 1L, 4L),
        tilesRead(scanning(row -> row % 2 == 0), 0, 1, 5, 30, 35, 36));
  }

  @ParameterizedTest
  @CsvSource({"15, 4", "16, 1"})
  void sparseTilesAreReadAheadEvenBetweenJumps(int words, long tiles) {
    assertEquals(List.of(1L, tiles), tilesRead(scanning(row -> row % TILE < 64L * words), 0, 10));
  }

  @Test
  void aCursorDoublesItsStepsUntilItFindsARow() {
    BufferedCursor cursor = scanning(row -> row == 8 * TILE);
    assertEquals(8 * TILE, cursor.next());
    assertEquals((1 + 2 + 4 + 8) * TILE, cursor.read);
  }

  private static RowCursor cursor(Plane plane) {
    Sieve sieve = Sieve.create();
    sieve.select(sieve.rows(Operand.of(plane, "plane")));
    return sieve.cursor(plane.length());
  }

  @Test
  void aJumpInOneResidentPlaneDecodesNothing() {
    Plane plane = Form.BUILT.make(Model.of(2 * SPAN, 0, 1, 10, 11, 5_000, 5_001, SPAN, SPAN + 1));
    PlaneCursor cursor = assertInstanceOf(PlaneCursor.class, cursor(plane));
    assertEquals(
        List.of(0L, 10L, 5_000L, (long) SPAN, -1L),
        LongStream.of(0, 1, 11, 5_001, SPAN + 1).map(cursor::advance).boxed().toList());
    assertEquals(0, cursor.buffer.entries.length);
  }

  @Test
  void aCursorClimbsOutOfBlocksOfEverySize() {
    Seeds.forEach(
        20,
        random -> {
          long[] edges =
              LongStream.generate(() -> random.nextLong(1L << random.nextInt(18, 33)))
                  .distinct()
                  .limit(40)
                  .flatMap(row -> LongStream.of(row & -4, (row & -4) + 2))
                  .distinct()
                  .sorted()
                  .toArray();
          Model model = Model.of(Plane.MAX_LENGTH, edges);
          RowCursor cursor = cursor(Form.WRAPPED_ROARING.make(model));
          assertArrayEquals(
              model.rows(), LongStream.generate(cursor::next).takeWhile(row -> row >= 0).toArray());
        });
  }
}
