package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** Both sides of the limits in {@code docs/limits.md} on masks. Nesting is in WideMaskTest. */
class LimitsTest {
  private static final long TOP = 1L << 32;

  private final Mask two = where(Plane.full(2));

  @Test
  void ranges() {
    assertEquals(TOP, range(0, TOP).count());
    assertRefused(IndexOutOfBoundsException.class, "<= 4294967296", range(0, TOP + 1)::count);
    assertEquals(2, two.and(range(0, 2)).count());
    assertRefused(IndexOutOfBoundsException.class, "[0, 3)", two.and(range(0, 3))::count);
  }

  @Test
  void theStartOfAPage() {
    assertEquals(0, two.rowsInto(2, new long[1]));
    assertRefused(IndexOutOfBoundsException.class, "Row 3", () -> two.rowsInto(3, new long[1]));
  }

  @Test
  void sums() {
    assertEquals(Long.MAX_VALUE, sum(Long.MAX_VALUE - 1, 1));
    assertEquals(Long.MIN_VALUE, sum(Long.MIN_VALUE + 1, -1));
    assertRefused(ArithmeticException.class, "does not fit a long", () -> sum(Long.MAX_VALUE, 1));
    assertRefused(ArithmeticException.class, "does not fit a long", () -> sum(Long.MIN_VALUE, -1));
  }

  private long sum(long first, long second) {
    return two.sum(LongLane.wrap(new long[] {first, second}));
  }

  @Test
  void groupKeys() {
    long[] counts = new long[3];
    two.countBy(IntLane.wrap(new int[] {0, 2}), counts);
    assertArrayEquals(new long[] {1, 0, 1}, counts);
    for (int key : new int[] {-1, 3}) {
      IntLane keys = IntLane.wrap(new int[] {0, key});
      assertRefused(
          IndexOutOfBoundsException.class,
          "Row 1 has the group key " + key,
          () -> two.countBy(keys, counts));
    }
  }

  @Test
  void masksInAQuorum() {
    assertEquals(2, Masks.atLeastOf(2, Collections.nCopies(1_024, two)).count());
    assertRefused("at most 1024", () -> Masks.atLeastOf(2, Collections.nCopies(1_025, two)));
  }

  @Test
  void onlyAnotherOperatorNests() {
    Mask either = two.or(two);
    assertEquals(0, two.or(either).depth);
    assertEquals(0, two.or(Masks.anyOf(two, two)).depth);
    assertEquals(1, two.and(Masks.anyOf(two, two)).depth);
    assertEquals(1, two.andNot(two.and(two)).depth);
    assertEquals(1, Masks.not(Masks.atLeastOf(2, two, two, two)).depth);
    assertEquals(0, Masks.not(two).depth);
  }

  @Test
  void outputArrays() {
    long[] out = new long[1];
    where(Plane.full(64)).keepInto(out);
    assertEquals(-1L, out[0]);
    assertRefused("65 rows need 2 words", () -> where(Plane.full(65)).keepInto(out));
    Plane facet = Plane.full(2);
    two.countEach(new Plane[] {facet}, out);
    assertEquals(2, out[0]);
    assertRefused("room for 1", () -> two.countEach(new Plane[] {facet, facet}, out));
  }
}
