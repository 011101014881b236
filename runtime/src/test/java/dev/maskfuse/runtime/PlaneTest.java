package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Bitmaps;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Refusals;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roaringbitmap.RoaringBitmap;

class PlaneTest {
  @Test
  void refusesBadLengthsAndMembers() {
    assertRefused("Length -1", () -> Plane.empty(-1));
    assertRefused("Length 4294967297", () -> Plane.full(Plane.MAX_LENGTH + 1));
    assertRefused("Row 10", () -> Plane.builder(10).add(10));
    assertRefused("Row -1", () -> Plane.builder(10).add(-1));
    assertRefused("Run [5, 11)", () -> Plane.builder(10).addRun(5, 11));
    assertRefused("Run [5, 4)", () -> Plane.builder(10).addRun(5, 4));
    assertRefused("Row 4294967295", () -> Plane.of(RoaringBitmap.bitmapOf(1, -1), 1L << 31));
    assertRefused("Row 3", () -> Plane.of(BitSet.valueOf(new long[] {8}), 3));
    assertRefused("65 rows need 2 words", () -> Plane.of(new long[1], 65));
    assertRefused("65 rows need 2 words", () -> Plane.wrap(new long[1], 65));
  }

  private static void assertRefused(String cause, Runnable call) {
    String message = assertThrows(IllegalArgumentException.class, call::run).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void ofCopiesAndWrapBorrows() {
    long[] words = {-1L};
    Plane copy = Plane.of(words, 6);
    Plane view = Plane.wrap(words, 6);
    assertEquals(6, view.count());
    assertEquals(-1L, words[0]);
    words[0] = 1;
    assertEquals(6, copy.count());
    assertEquals(1, view.count());
  }

  @Test
  void roaringBytesThatWereJustWrittenMustBeFlipped() {
    ByteBuffer bytes = ByteBuffer.allocate(18);
    RoaringBitmap.bitmapOf(3).serialize(bytes);
    Refusals.assertRefused(
        MalformedDataException.class, "rewind or flip it", () -> Plane.wrapRoaring(bytes, 9));
    assertEquals(1, Plane.wrapRoaring(bytes.flip(), 9).count());
    assertEquals(0, bytes.position());
  }

  @Test
  void lengthIsPartOfEquality() {
    assertNotEquals(Plane.empty(5), Plane.empty(6));
  }

  @Test
  void adjacentRunsMergeAndEmptyOnesLeaveNothing() {
    Plane.Builder builder = Plane.builder(100).addRun(0, 0).addRun(65, 65);
    assertEquals(Model.of(100), Model.read(builder.build()));
    builder.addRun(0, 5).addRun(10, 15).addRun(5, 10);
    assertEquals(Model.of(100, 0, 15), Model.read(builder.build()));
  }

  @Test
  void costFollowsRunsAndNotRows() {
    long length = Plane.MAX_LENGTH;
    assertTrue(Allocations.bytes(() -> Plane.builder(length).addRun(7, length - 7).build()) < 4096);
    assertEquals(length, Plane.full(length).count());
    assertEquals(length - 1, Plane.full(length).select(length - 1));
    assertTrue(Allocations.bytes(() -> Plane.wrap(new long[0], 0)) < 256);
  }

  @ParameterizedTest
  @ValueSource(ints = {2_048, 4_096, 4_097})
  void containersAtTheThresholdRoundTrip(int members) {
    RoaringBitmap bitmap =
        RoaringBitmap.bitmapOf(IntStream.range(0, members).map(i -> 3 * i).toArray());
    RoaringBitmap back = Plane.of(bitmap, 65_536).toRoaring();
    Bitmaps.assertValid(back);
    assertEquals(bitmap, back);
  }

  @Test
  void sixteenThreadsFirstCountOnePlane() throws Exception {
    Model model = Model.ofRows(300_000, row -> row % 7 == 0);
    Plane plane = Form.BUILT.make(model);
    CyclicBarrier start = new CyclicBarrier(16);
    Callable<Long> count =
        () -> {
          start.await();
          return plane.count() + plane.rank(7_001);
        };
    ExecutorService threads = Executors.newFixedThreadPool(16);
    try {
      for (Future<Long> answer : threads.invokeAll(Collections.nCopies(16, count))) {
        assertEquals(model.count() + 1_001, answer.get());
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void aCopyOfABorrowedPlaneKeepsItsRows() {
    long[] words = {6};
    Plane copy = Plane.of(Plane.wrap(words, 9));
    words[0] = 0;
    assertEquals(Plane.builder(9).addRun(1, 3).build(), copy);
  }

  @Test
  void hashesAndPrintsByItsRows() {
    Plane plane = Plane.builder(9).add(3).build();
    assertEquals("Plane[1 of 9 rows]", plane.toString());
    assertNotEquals(Plane.builder(9).add(4).build().hashCode(), plane.hashCode());
  }

  @Test
  void theSizeOfASparsePlaneCountsItsNodes() {
    Plane.Builder builder = Plane.builder(Plane.MAX_LENGTH);
    LongStream.range(0, 1_000).forEach(span -> builder.add(span << 18));
    // Each row takes a node of 40 bytes, a reference to it, a count, and an array of 32.
    assertEquals(80, builder.build().sizeInBytes() / 1_000.0, 2);
  }

  @Test
  void aRunContainerIsWrittenOnlyWhereItIsSmaller() {
    assertFalse(Plane.builder(9).addRun(0, 3).build().toRoaring().hasRunCompression());
    assertTrue(Plane.builder(9).addRun(0, 4).build().toRoaring().hasRunCompression());
  }

  @Test
  void aMemberThatABitmapGainsAtTheLengthIsNotSelected() {
    RoaringBitmap bitmap = new RoaringBitmap();
    Plane plane = Plane.wrap(bitmap, 9);
    bitmap.add(9);
    assertThrows(IndexOutOfBoundsException.class, () -> plane.select(0));
  }
}
