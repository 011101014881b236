package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Overstated;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The edges of the terminals that give rows. */
class RowsOutTest {
  @Test
  void offsetsStopWhereTheyWouldNotFit() {
    long last = 5L + Integer.MAX_VALUE;
    Mask mask = where(Plane.builder(1L << 32).add(9).addRun(last, last + 9).build());
    int[] out = {-1, -1, -1};
    assertEquals(2, mask.offsetsInto(5, out));
    assertArrayEquals(new int[] {4, Integer.MAX_VALUE, -1}, out);
  }

  @Test
  void offsetsOfFullWordsCountOnPastTheTable() {
    int[] out = new int[20_000];
    assertEquals(20_000, range(3, 30_000).offsetsInto(3, out));
    assertArrayEquals(IntStream.range(0, 20_000).toArray(), out);
  }

  @Test
  void aPageStartsWithinTheLength() {
    Mask mask = where(Plane.full(6));
    long[] page = new long[1_000];
    assertEquals(1, mask.rowsInto(5, page));
    assertEquals(0, mask.rowsInto(6, page));
    assertEquals(0, mask.rowsInto(0, new long[0]));
    assertThrows(IndexOutOfBoundsException.class, () -> mask.rowsInto(7, page));
    assertThrows(IndexOutOfBoundsException.class, () -> mask.offsetsInto(-1, new int[1]));
  }

  @Test
  void pagesAndThresholdsStopEarly() {
    Mask mask = where(Overstated.plane(5)).and(Overstated.plane(7));
    assertEquals(128, mask.rowsInto(0, new long[128]));
    assertTrue(mask.atLeast(128));
    assertTrue(where(Overstated.plane(5)).atLeast(128));
    assertThrows(IndexOutOfBoundsException.class, () -> mask.atLeast(129));
  }

  @Test
  @Timeout(10)
  void runsCostNothingForTheirRows() {
    long top = Plane.MAX_LENGTH;
    Mask mask = not(Plane.builder(top).add(5).build());
    for (int i = 0; i < 1_000; i++) {
      List<Long> edges = new ArrayList<>();
      mask.forEachRun((start, end) -> edges.addAll(List.of(start, end)));
      assertEquals(List.of(0L, 5L, 6L, top), edges);
    }
  }

  @Test
  void aCallbackMayRunTheSameMaskOrThrow() {
    BoolLane lane = RunEndBool.of(new long[] {3, 9_000, 9_002}, true);
    Mask mask = where(lane).andNot(range(1, 2));
    List<Long> seen = new ArrayList<>();
    mask.forEachRow(row -> seen.add(row + mask.count()));
    assertEquals(List.of(4L, 6L, 9_004L, 9_005L), seen);
    assertThrows(ArithmeticException.class, () -> mask.forEachRow(row -> Math.floorDiv(1, row)));
    assertEquals(4, mask.count());
  }

  @Test
  void fullWordsTakeTheirTurnAmongTheOthers() {
    Model model = Model.of(9_000, 3, 200, 320, 448, 500, 8_200);
    Mask mask = Masks.where(Form.BUILT.make(model));
    long[] all = LongStream.range(0, model.length()).filter(model::contains).toArray();
    for (int size : new int[] {61, 100, 197, 325, 5_000, all.length}) {
      long[] page = new long[size];
      assertEquals(size, mask.rowsInto(0, page));
      assertArrayEquals(Arrays.copyOf(all, size), page);
    }
  }
}
