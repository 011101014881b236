package dev.maskfuse.runtime.internal.values;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Operand;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FormulaTest {
  private static final long MAX = Long.MAX_VALUE;
  private static final long MIN = Long.MIN_VALUE;

  private static Values bounded(long... keys) {
    return Values.zoned(new Zone[] {new LongArray(keys, 0)}, keys.length, false, new Workspace());
  }

  private static Values of(Operation operation, Values left, Values right) {
    return Formula.of(operation, new Formula.Input(left, false), new Formula.Input(right, false));
  }

  /** Returns one more than each row's number, but for some rows that overflow. */
  private static Values overflowingAt(int length, int... rows) {
    long[] keys = LongStream.range(0, length).toArray();
    for (int row : rows) {
      keys[row] = MAX;
    }
    return of(Operation.PLUS, bounded(keys), Values.constant(1, length));
  }

  private static void assertBounds(long least, long greatest, boolean fallible, Values values) {
    assertEquals(least, values.least);
    assertEquals(greatest, values.greatest);
    assertEquals(fallible, values.fallible);
  }

  @Test
  void anOperationOverflowsExactlyWhereItsResultDoesNotFit() {
    long[] edges = {
      MIN, MIN + 1, -(1L << 32), -(1L << 31), -2, -1, 0, 1, 2, 1L << 32, MAX - 1, MAX
    };
    for (Operation operation : Operation.values()) {
      for (long a : edges) {
        for (long b : edges) {
          BigInteger exact =
              switch (operation) {
                case PLUS -> BigInteger.valueOf(a).add(BigInteger.valueOf(b));
                case MINUS -> BigInteger.valueOf(a).subtract(BigInteger.valueOf(b));
                case TIMES -> BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
              };
          String name = a + operation.symbol + b;
          assertEquals(exact.longValue(), operation.apply(a, b), name);
          assertEquals(exact.bitLength() > 63, operation.overflows(a, b), name);
        }
      }
    }
  }

  @Test
  void theBoundsOfAFormulaAreTheTightestThatThoseOfItsInputsAllow() {
    Values left = bounded(-3, 10);
    Values right = bounded(7, -2);
    assertBounds(-5, 17, false, of(Operation.PLUS, left, right));
    assertBounds(-10, 12, false, of(Operation.MINUS, left, right));
    assertBounds(-21, 70, false, of(Operation.TIMES, left, right));
  }

  @Test
  void aFormulaOfDoublesOrOneThatMayOverflowMayHaveAnyKey() {
    Values small = bounded(3, 10);
    Values risky = of(Operation.PLUS, small, bounded(MAX - 5, 0));
    assertBounds(MIN, MAX, true, risky);
    Values zero = Values.constant(0, 2);
    assertBounds(0, 0, true, of(Operation.TIMES, risky, zero));
    assertBounds(0, 0, true, of(Operation.TIMES, zero, risky));
    Formula.Input doubles = new Formula.Input(bounded(Keys.of(1.5), Keys.of(2.5)), true);
    assertBounds(MIN, MAX, false, Formula.of(Operation.PLUS, doubles, doubles));
  }

  @Test
  void doublesAreCombinedOnlyUpToTheCount() {
    long[] keys = {Keys.of(1.5), Keys.of(2.5)};
    Formula.Input input = new Formula.Input(bounded(keys), true);
    Formula square = Formula.of(Operation.TIMES, input, input).formula().orElseThrow();
    long[] results = {0, 7};
    square.combine(keys, keys, results, 1, new Overflows());
    assertArrayEquals(new long[] {Keys.of(2.25), 7}, results);
  }

  @Test
  void readingAFormulaGivesBackTheArrayThatItBorrows() {
    Values values = overflowingAt(64);
    Workspace space = Stretches.whole(0, 64);
    long[] first = space.push();
    space.pop();
    values.zone(0).read(0, 64, space.keys, space);
    assertTrue(space.picks.start().next(new long[] {0b110}));
    space.picks.read(values, space.keys, space);
    assertArrayEquals(new long[] {2, 3}, Arrays.copyOf(space.keys, 2));
    assertSame(first, space.push());
  }

  @Test
  void bitsComeFromCloseBoundsAndOtherwiseFromTheKeys() {
    long[] keys = {5, -200, MAX};
    assertEquals(10, bounded(-1024, 5).bits(keys, 1));
    assertEquals(33, bounded(0, 1L << 32).bits(keys, 1));
    assertEquals(3, bounded(MIN, 5).bits(keys, 1));
    assertEquals(8, bounded(-200, MAX).bits(keys, 2));
    assertEquals(63, bounded(-200, MAX).bits(keys, 3));
  }

  @Test
  void onlyAWantedRowInWhichTheseValuesOverflowIsRefused() {
    Values values = overflowingAt(128, 5, 9);
    Workspace space = Stretches.whole(0, 128);
    Picks picks = space.picks.start();
    assertTrue(picks.next(new long[] {-1L, 0}));
    // Another formula overflowed in row 1.
    space.overflows.add(1);
    picks.peek(values, space.keys, space);
    for (int row : new int[] {5, 9}) {
      long[] wanted = {0b11 | (-1L << row)};
      assertRefused(
          ArithmeticException.class,
          "Row " + row + " overflows",
          () -> space.overflows.refuse(values, picks, wanted));
    }
    assertDoesNotThrow(() -> space.overflows.refuse(values, picks, new long[] {0b11111}));
  }

  @Test
  void keptRowsPassOverEmptyChunksAndOverflowsInOtherRows() {
    int length = 3 * Workspace.CHUNK;
    Values values = overflowingAt(length, Workspace.CHUNK);
    long[] kept = new long[length / 64];
    kept[Workspace.CHUNK_WORDS] = 0b1010;
    Workspace space = new Workspace();
    KeptRows rows =
        new KeptRows(
            values,
            Operand.of(Plane.full(length), "valid"),
            Operand.of(Plane.of(kept, length), "kept"),
            space);
    assertTrue(rows.next());
    assertArrayEquals(new long[] {2050, 2052}, Arrays.copyOf(rows.keys, rows.size));
    assertFalse(space.overflows.any());
    assertFalse(rows.next());
  }
}
