package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Model;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** What borrowing promises, beyond the rows that every form of plane is tested for. */
class BorrowedPlaneTest {
  private static ByteBuffer portable(RoaringBitmap bitmap) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(bitmap.serializedSizeInBytes());
    bitmap.serialize(bytes);
    return bytes.flip();
  }

  @Test
  void aBitmapMayChangeBetweenCallsAndAKeptPlaneDoesNot() {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(1, 70_000);
    Plane plane = Plane.wrap(bitmap, 200_000);
    Mask rows = where(plane).andNot(Plane.empty(200_000));
    Plane kept = rows.keep();
    bitmap.add(150_000, 150_010, 199_999, 200_000, 900_000);
    assertEquals(
        List.of(5L, 5L, 199_995L, 2L),
        List.of(rows.count(), rows.keep().count(), not(plane).count(), kept.count()));
  }

  @Test
  void aBooleanLaneCopiesItsValuesAndBorrowsItsFirstValidity() {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(1, 5);
    Plane plane = Plane.wrap(bitmap, 100);
    BoolLane values = BoolLane.packed(plane);
    BoolLane once = BoolLane.constant(true, 100).withValidity(plane);
    BoolLane twice = once.withValidity(plane);
    bitmap.add(7);
    assertEquals(
        List.of(2L, 3L, 2L),
        List.of(where(values).count(), where(once).count(), where(twice).count()));
  }

  @Test
  void wrappingLeavesABufferAsItWas() {
    ByteBuffer bytes = portable(RoaringBitmap.bitmapOf(5, 6));
    int limit = bytes.limit();
    List<Plane> planes =
        List.of(Plane.wrapRoaring(bytes, 10), Plane.wrap(bytes, 8L * limit - 16, 16));
    assertEquals(
        List.of(0, limit, ByteOrder.BIG_ENDIAN),
        List.of(bytes.position(), bytes.limit(), bytes.order()));
    bytes.limit(0);
    assertEquals(
        List.of(Model.of(10, 5, 7), Model.of(16, 1, 3)), planes.stream().map(Model::read).toList());
  }

  @Test
  void badArgumentsAreRefused() {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(3, 9);
    assertThrows(IllegalArgumentException.class, () -> Plane.wrap(bitmap, 9));
    assertThrows(IllegalArgumentException.class, () -> Plane.wrapRoaring(portable(bitmap), 9));
    assertThrows(IllegalArgumentException.class, () -> Plane.wrap(ByteBuffer.allocate(2), 7, 10));
    assertThrows(IllegalArgumentException.class, () -> Plane.wrap(ByteBuffer.allocate(2), -1, 1));
    assertThrows(
        IllegalArgumentException.class,
        () -> Plane.wrap(ByteBuffer.allocate(2), Long.MAX_VALUE, 1));
    ByteBuffer unordered = portable(bitmap);
    unordered.put(unordered.limit() - 2, (byte) 2);
    assertThrows(MalformedDataException.class, () -> Plane.wrapRoaring(unordered, 10));
    assertThrows(
        MalformedDataException.class, () -> Plane.wrapRoaring(portable(bitmap).limit(17), 10));
  }

  @Test
  void aMappedFileIsQueriedInPlace(@TempDir Path folder) throws IOException {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(new Random(1).ints(90_000, 0, 500_000).toArray());
    try (FileChannel file =
        FileChannel.open(
            folder.resolve("rows"),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      file.write(portable(bitmap));
      ByteBuffer mapped = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
      Plane copy = Plane.of(bitmap, 500_000);
      assertFalse(where(Plane.wrapRoaring(mapped, 500_000)).xor(copy).any());
      assertFalse(where(Plane.wrap(new ImmutableRoaringBitmap(mapped), 500_000)).xor(copy).any());
    }
  }

  @Test
  void allocationDoesNotFollowTheRows() {
    assertTrue(allocated(1 << 24) < allocated(1 << 20) + 1_000);
  }

  @Test
  void aSliceDoesNotOpenItsBorrowedValidityForEveryTile() {
    int length = 1 << 20;
    long[] words = new Random(1).longs(length / 64).toArray();
    for (Plane valid :
        List.of(
            Plane.wrap(BitSetUtil.bitmapOf(words), length),
            Plane.wrap(ByteBuffer.allocate(length / 8), 0, length))) {
      Mask mask =
          where(BoolLane.packed(Plane.of(words, length)).withValidity(valid).slice(3, length))
              .xor(Plane.wrap(words, length - 3));
      assertTrue(Allocations.bytes(mask::count) < length);
    }
  }

  private static long allocated(int length) {
    long[] words = new Random(1).longs(length / 64).toArray();
    RoaringBitmap bitmap = BitSetUtil.bitmapOf(words);
    Mask mask =
        where(Plane.wrap(bitmap, length))
            .xor(Plane.wrapRoaring(portable(bitmap), length))
            .or(Plane.wrap(ByteBuffer.allocate(length / 8 + 1), 3, length));
    return Allocations.bytes(mask::count);
  }

  @Test
  void aCopyOfPortableBytesOutlivesThemThoughItsFirstSpansAreFull() {
    long row = (1 << 24) + 5;
    Model model = Model.of(1 << 25, 0, 1 << 18, row, row + 1);
    ByteBuffer bytes = portable(model.toRoaring());
    Plane wrapped = Plane.wrapRoaring(bytes, model.length());
    List<Plane> copies = List.of(Plane.of(wrapped), where(wrapped).keep());
    bytes.put(bytes.limit() - 2, (byte) 9);
    for (Plane copy : copies) {
      assertEquals(model, Model.read(copy));
      assertTrue(copy.contains(row));
    }
  }
}
