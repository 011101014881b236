package dev.maskfuse.testing;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.address.NullableRowAddressMask;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The values in the files that the first release wrote. Never change them. */
public final class StoredValues {
  private StoredValues() {}

  /** Returns a value of each class that Java serialization took. */
  public static List<Object> serializable() {
    Plane thirds = Plane.of(new long[] {0x9249_2492_4924_9249L, 0x924}, 77);
    return List.of(
        thirds,
        Plane.wrap(new long[] {6}, 64),
        Plane.wrap(ByteBuffer.wrap(new byte[] {0x5A, 0x7}), 3, 9),
        Plane.wrap(RoaringBitmap.bitmapOf(1, 70_000), 80_000),
        BoolLane.constant(true, 1_000),
        BoolLane.packed(thirds).invert().withValidity(Plane.builder(77).addRun(5, 70).build()),
        RunEndBool.of(new long[] {7, 10, 4_000}, false),
        new RowAddressMap(),
        everyVariant());
  }

  /** Returns those, the selections and the masks, and last a list of values that share parts. */
  public static List<Object> forKryo() {
    return Stream.of(serializable(), selections(), masks(), List.of(sharing()))
        .<Object>flatMap(List::stream)
        .toList();
  }

  /** Returns each variant, open-ended and not, and empty. */
  public static List<RowSelection> selections() {
    RowAddressMap map = everyVariant();
    return Stream.concat(
            LongStream.of(map.fragments()).mapToObj(f -> map.selection(f).orElseThrow()),
            Stream.of(
                RowSelection.of(new RoaringBitmap()),
                RowSelection.of(Plane.empty(9)),
                RowSelection.of(everyContainer()),
                outOfOrder()))
        .toList();
  }

  public static List<RowAddressMask> masks() {
    return List.of(
        RowAddressMask.allow(everyVariant()), RowAddressMask.block(listed()), RowAddressMask.all());
  }

  /** Returns a map that every format can hold. */
  public static RowAddressMap listed() {
    RowAddressMap map = RowAddressMap.of(1, 70_000, RowAddress.of(3, 0xFFFF_FFFFL));
    map.insertRun(1, 10, 200_000);
    return map;
  }

  private static RowAddressMap everyVariant() {
    RowAddressMap taken = RowAddressMap.of(RowAddress.of(5, 5));
    taken.insertRun(6, 100, 200);
    RowAddressMap map = listed();
    LongStream.of(4, 5, 6).forEach(map::insertFragment);
    return map.andNot(taken);
  }

  private static RoaringBitmap everyContainer() {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(3, 9, -1);
    for (int row = 1 << 16; row < (1 << 16) + 10_000; row += 2) {
      bitmap.add(row);
    }
    bitmap.add(5L << 16, (5L << 16) + 900);
    return bitmap;
  }

  /** Runs that arrive out of order are held in another way than those that follow them. */
  private static RowSelection outOfOrder() {
    RowAddressMap map = new RowAddressMap();
    for (long run = 0; run < 303; run++) {
      long start = 100 * (run < 300 ? 299 - run : run);
      map.insertRun(0, start, start + 40);
    }
    return map.selection(0).orElseThrow();
  }

  /** Kryo writes a shared part once, and refers back to it. */
  private static List<Object> sharing() {
    RowAddressMap map = listed();
    RowAddressMap rest = new RowAddressMap();
    LongStream.of(0, 1).forEach(rest::insertFragment);
    RowAddressMask mask = RowAddressMask.allow(map);
    List<Object> values = new ArrayList<>(List.of(mask, mask.not(), mask));
    for (RowAddressMap source : List.of(map, map, rest.andNot(map))) {
      values.add(source.selection(0).orElseThrow());
      values.add(source.selection(1).orElseThrow());
    }
    values.add(RowSelection.of(Plane.empty(1)));
    values.add(RowSelection.of(Plane.empty(2)));
    values.add(NullableRowAddressMask.of(mask));
    values.add(map);
    values.add(map);
    return values;
  }
}
