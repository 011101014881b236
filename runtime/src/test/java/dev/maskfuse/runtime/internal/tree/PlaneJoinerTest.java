package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.runtime.Plane;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Ranges of planes move correctly across the edges of blocks at every level. */
class PlaneJoinerTest {
  private static final long SPAN = 1L << 18;
  private static final long GROUP = 1L << 24;
  private static final long QUARTER = 1L << 30;
  private static final long LENGTH = Plane.MAX_LENGTH;

  private static final long[] CUTS = {
    0,
    1,
    SPAN,
    SPAN + 65,
    GROUP - 1,
    GROUP,
    GROUP + SPAN,
    2 * GROUP,
    5 * GROUP,
    QUARTER,
    QUARTER + GROUP,
    2 * QUARTER,
    3 * QUARTER,
    LENGTH - 1,
    LENGTH
  };

  /** Rows around each cut, a full group and a full quarter. */
  private static final Plane PLANE = sample();

  private static Plane sample() {
    Plane.Builder rows = Plane.builder(LENGTH);
    LongStream.of(CUTS)
        .flatMap(cut -> LongStream.of(cut - 70, cut - 1, cut, cut + 2))
        .filter(row -> row >= 0 && row < LENGTH)
        .forEach(rows::add);
    return rows.addRun(3 * GROUP - 9, 4 * GROUP + 9).addRun(2 * QUARTER, 3 * QUARTER).build();
  }

  private static Plane rebuilt(long lo, long hi, long length) {
    Plane.Builder rows = Plane.builder(length);
    PLANE.forEachRun(
        (start, end) -> {
          if (Math.max(lo, start) < Math.min(hi, end)) {
            rows.addRun(Math.max(lo, start) - lo, Math.min(hi, end) - lo);
          }
        });
    return rows.build();
  }

  private static void assertSameTree(Plane expected, Plane actual, long lo, long hi) {
    String range = "[%s, %s)".formatted(lo, hi);
    assertEquals(expected, actual, range);
    assertEquals(expected.count(), actual.count(), range);
    assertEquals(expected.sizeInBytes(), actual.sizeInBytes(), range);
  }

  @Test
  void slicesAreTheTreesThatBuildingMakesAndJoinToTheWhole() {
    for (int i = 0; i < CUTS.length; i++) {
      for (int j = i; j < CUTS.length; j++) {
        long lo = CUTS[i];
        long hi = CUTS[j];
        Plane slice = PLANE.slice(lo, hi);
        assertSameTree(rebuilt(lo, hi, hi - lo), slice, lo, hi);

        Plane padded = slice.withLength(LENGTH);
        assertSameTree(rebuilt(lo, hi, LENGTH), padded, lo, hi);
        assertSameTree(slice, padded.withLength(hi - lo), lo, hi);

        List<Plane> parts = List.of(PLANE.slice(0, lo), slice, PLANE.slice(hi, LENGTH));
        assertSameTree(PLANE, Plane.concat(parts), lo, hi);
        long[] cuts = {0, lo, hi, LENGTH};
        assertSameTree(PLANE, PlaneJoiner.join(List.of(PLANE, PLANE, PLANE), cuts), lo, hi);
      }
    }
  }

  @Test
  void theLargestBlocksThatLandOnAnEdgeAreShared() {
    Node quarter = root(PLANE).child(1);
    assertSame(quarter, root(PLANE.slice(QUARTER, LENGTH)).child(0));
    assertSame(quarter, root(PLANE.slice(0, 2 * QUARTER).withLength(LENGTH)).child(1));
    assertSame(quarter.child(1), root(PLANE.slice(QUARTER + GROUP, 2 * QUARTER)).child(0));
  }

  @Test
  void spansAreListedOnceUpToTheLastThatARootCanHold() {
    for (long length : new long[] {GROUP, QUARTER, LENGTH}) {
      List<Long> starts = new ArrayList<>();
      Plane ends = Plane.builder(length).add(0).add(length - 1).build();
      Copies.forEachSpan(ends, (span, start) -> starts.add(start));
      assertEquals(List.of(0L, length - SPAN), starts);
    }
  }

  private static Node root(Plane plane) {
    return ((TreePlane) plane).root;
  }
}
