package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A cursor outlives an exception, unlike the other terminals' state. */
class SieveCursorTest {
  private static final int TILE = 4_096;
  private static final int LENGTH = 64 * TILE;

  private static long[] rest(RowCursor cursor) {
    return LongStream.generate(cursor::next).takeWhile(row -> row >= 0).toArray();
  }

  @Test
  void advancesPastARowThatHasNoAnswer() {
    int[] codes = IntStream.range(0, LENGTH).map(row -> row % 3 == 0 ? 0 : 1).toArray();
    codes[5] = 2;
    StringLane lane = StringLane.wrap(IntLane.wrap(codes), List.of("a", "b"));
    LongPredicate member = row -> row % 5 == 0 && row % 1_000 < 700;
    Model model = Model.ofRows(LENGTH, member);
    long[] expected =
        LongStream.range(16, LENGTH).filter(member).filter(row -> row % 3 == 0).toArray();
    for (Form form : Form.values()) {
      Plane plane = form.make(model);
      Sieve sieve = Sieve.create();
      sieve.select(
          sieve.rows(Operand.of(plane, "plane")).and(sieve.compare(lane, Comparison.EQ, "a")));
      RowCursor cursor = sieve.cursor(LENGTH);
      assertThrows(IndexOutOfBoundsException.class, cursor::next);
      assertThrows(IndexOutOfBoundsException.class, cursor::next, form.name());
      assertEquals(15, cursor.advance(6), form.name());
      assertArrayEquals(expected, rest(cursor), form.name());
    }
  }

  @Test
  void givesNoRowTwiceAfterAPredicateThrowsAnError() {
    // That row is in the second batch of the tiles that the cursor reads together.
    int late = 40 * TILE;
    StringLane lane =
        StringLane.of(
            IntStream.range(0, LENGTH)
                .mapToObj(row -> row == late ? "late" : "early")
                .toArray(String[]::new));
    boolean[] thrown = {false};
    Sieve sieve = Sieve.create();
    sieve.select(
        sieve.matches(
            lane,
            entry -> {
              if (entry.equals("late") && !thrown[0]) {
                thrown[0] = true;
                throw new StackOverflowError();
              }
              return true;
            }));
    RowCursor cursor = sieve.cursor(LENGTH);
    LongStream.Builder given = LongStream.builder();
    assertThrows(
        StackOverflowError.class,
        () -> LongStream.generate(cursor::next).takeWhile(row -> row >= 0).forEach(given));
    assertArrayEquals(
        LongStream.range(0, LENGTH).toArray(),
        LongStream.concat(given.build(), LongStream.of(rest(cursor))).toArray());
  }
}
