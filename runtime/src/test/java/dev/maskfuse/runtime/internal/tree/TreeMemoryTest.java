package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Segments;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What trees take of the heap, and what they share. */
class TreeMemoryTest {
  /** The words of a listed, a coded and a split span. */
  private static final List<long[]> FORMS =
      List.of(
          SpanSamples.words(row -> row % 1_000 == 5),
          SpanSamples.tiles(0, 3, SpanSamples.STRIPES),
          SpanSamples.tiles(0, 32, SpanSamples.STRIPES));

  @Test
  void aSpanCountsItsObjectAndEachArrayWithAHeaderOf16Bytes() {
    // Each flat tile has a long, two chars and 64 words.
    long part = 56 + (16 + 16 * 8) + (16 + 16 * 4) + (16 + 16 * 512);
    assertEquals(
        part, SpanSamples.span(SpanSamples.tiles(0, 16, SpanSamples.STRIPES)).sizeInBytes());
    assertEquals(48 + (16 + 4 * 4) + 2 * part, SpanSamples.span(FORMS.get(2)).sizeInBytes());
  }

  @Test
  void aBranchStoresRunningCountsOnlyAboveEightChildren() {
    Node[] spans = new Node[10];
    Arrays.fill(spans, SpanSamples.span(SpanSamples.rows(5)));
    long[] own = new long[11];
    for (int size = 6; size <= 10; size += 2) {
      Branch branch = Branch.of((1L << size) - 1, 0, spans, Blocks.GROUP);
      own[size] = branch.sizeInBytes() - size * spans[0].sizeInBytes();
    }
    assertEquals(2 * 4, own[8] - own[6]);
    assertTrue(own[10] - own[8] >= 2 * 4 + 16 + 10 * 4);
  }

  @Test
  void aCopyToTheHeapIsMadeOnlyOfAMappedPlane() {
    for (long[] words : FORMS) {
      Plane resident = Plane.of(words, SpanSamples.ROWS);
      assertSame(resident, Plane.of(resident));

      Plane mapped = Segments.mapped(resident);
      Node part = SpanSamples.span(mapped).part(0);
      assertTrue(part.sizeInBytes() >= 16 && part.sizeInBytes() < 100);
      Node copy = SpanSamples.span(Plane.of(mapped));
      assertEquals(SpanSamples.span(resident).part(0).getClass(), copy.part(0).getClass());
      assertArrayEquals(SpanSamples.layout(SpanSamples.span(resident)), SpanSamples.layout(copy));
    }
  }

  @Test
  void aCopyOfAllRowsSharesTheSpansAndACopyOfSomeIsClipped() {
    TreePlane plane = (TreePlane) Plane.of(SpanSamples.rows(5, 70_000), SpanSamples.ROWS);
    assertSame(plane.span(0), Copies.of(plane, 0, plane.length()).span(0));
    assertArrayEquals(new long[] {5}, Model.read(Copies.of(plane, 0, 6)).rows());
    assertArrayEquals(new long[] {70_000}, Model.read(Copies.of(plane, 6, plane.length())).rows());
  }

  @Test
  void aRunEditSharesThePartsThatItLeavesAlone() {
    Plane plane = Plane.of(SpanSamples.tiles(0, 64, SpanSamples.STRIPES), SpanSamples.ROWS);
    Node edited = SpanSamples.span(plane.withRun(70_000, 70_010));
    for (int tile : new int[] {0, 32, 48}) {
      assertSame(SpanSamples.span(plane).part(tile), edited.part(tile));
    }
  }

  @Test
  void aRunThatIsThereAlreadyLeavesThePlaneItself() {
    Plane plane = Plane.builder(10_000).addRun(100, 900).build();
    assertSame(plane, plane.withRun(200, 300));
  }

  @Test
  void aBuilderSetsNoAscendingRowAside() {
    Allocations.assertBelow(
        40_000,
        () -> {
          Plane.Builder builder = Plane.builder(30_000);
          for (long row = 0; row < 30_000; row += 3) {
            builder.add(row).add(row + 1);
          }
          assertEquals(20_000, builder.build().count());
        });
  }

  @Test
  void aTreeBuilderLendsOneBufferThatGrows() {
    TreeBuilder tree = new TreeBuilder(SpanSamples.ROWS);
    long[] first = tree.buffer(128);
    assertTrue(first.length >= 128);
    assertSame(first, tree.buffer(first.length));
    assertTrue(tree.buffer(first.length + 1).length >= 2 * first.length);
  }

  @Test
  void countsInAMappedListAllocateNothing() {
    Plane mapped = Segments.mapped(Plane.of(FORMS.get(0), SpanSamples.ROWS));
    assertInstanceOf(MappedList.class, SpanSamples.span(mapped));
    Allocations.assertBelow(
        1_000,
        () -> {
          for (int i = 0; i < 200; i++) {
            assertEquals(1, mapped.rank(7));
          }
        });
  }
}
