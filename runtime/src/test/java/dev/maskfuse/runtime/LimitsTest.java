package dev.maskfuse.runtime;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowIdSequence;
import dev.maskfuse.runtime.address.ZoneMap;
import dev.maskfuse.runtime.parallel.Parallel;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Both sides of the limits in {@code docs/limits.md} on planes, lanes and addresses. */
class LimitsTest {
  private static final long TOP = 1L << 32;

  @Test
  void lengths() {
    assertEquals(TOP, Plane.full(TOP).count());
    assertEquals(TOP - 1, Plane.builder(TOP).add(TOP - 1).build().select(0));
    assertEquals(TOP, BoolLane.constant(true, TOP).length());
    String cause = "Length 4294967297 is outside [0, 4294967296]";
    assertRefused(cause, () -> Plane.full(TOP + 1));
    assertRefused(cause, () -> Plane.builder(TOP + 1));
    assertRefused(cause, () -> BoolLane.constant(true, TOP + 1));
    assertRefused("Row 4294967296 is outside", () -> Plane.builder(TOP).add(TOP));
  }

  @Test
  void borrowedBits() {
    assertEquals(128, Plane.wrap(new long[2], 128).length());
    assertRefused("129 rows need 3 words", () -> Plane.wrap(new long[2], 129));
    assertEquals(9, Plane.wrap(ByteBuffer.allocate(2), 7, 9).length());
    assertRefused("the buffer's 16 bits", () -> Plane.wrap(ByteBuffer.allocate(2), 7, 10));
  }

  @Test
  void runEnds() {
    assertEquals(TOP - 1, RunEndBool.of(new long[] {1, TOP}, false).toPlane().count());
    assertRefused("at most 2^32", () -> RunEndBool.of(new long[] {1, TOP + 1}, false));
  }

  @Test
  void fragmentsAndOffsets() {
    assertEquals(-TOP - 1, RowAddress.of(TOP - 2, TOP - 1));
    assertRefused("Fragment 4294967295 is outside", () -> RowAddress.of(TOP - 1, 0));
    assertRefused("Offset 4294967296 is outside", () -> RowAddress.of(0, TOP));
    RowAddressMap map = new RowAddressMap();
    assertEquals(1, map.insertRange(-TOP - 1, -TOP));
    assertRefused("end <= 4294967295:0", () -> map.insertRange(-TOP - 1, -TOP + 1));
  }

  @Test
  void fragmentLengths() {
    RowAddressMap map = new RowAddressMap();
    map.insertFragment(7);
    assertEquals(TOP, map.count(fragment -> TOP));
    assertRefused("fragment 7 is 4294967297", () -> map.count(fragment -> TOP + 1));
  }

  @Test
  @Tag("large")
  void fragmentsOfOneRange() {
    long end = TOP << 20;
    RowAddressMap map = new RowAddressMap();
    assertRefused("more than 1048576 fragments", () -> map.insertRange(TOP - 1, end + 1));
    assertEquals(end, map.insertRange(0, end));
    assertEquals(1 << 20, map.fragments().length);
  }

  @Test
  void idsOfASequence() {
    RowIdSequence.Builder ids = RowIdSequence.builder().range(0, TOP - 1).array(TOP);
    assertRefused("more than 2^32 ids", () -> ids.array(TOP + 1));
    assertEquals(TOP, ids.build().length());
  }

  @Test
  void rowsOfAZone() {
    ZoneMap.Builder zones = ZoneMap.builder().addZone(0, 0, TOP, 1, 1, 0);
    assertRefused("end <= 4294967296", () -> zones.addZone(1, 0, TOP + 1, 1, 1, 0));
    zones.addFragment(1, new long[] {1, 2}, Plane.full(2), 1);
    assertRefused("0 rows", () -> zones.addFragment(2, new long[2], Plane.full(2), 0));
    assertEquals(TOP + 1, zones.build().equalTo(1).count().orElseThrow());
  }

  @Test
  void threadsAndTheLengthThatTheyShare() {
    assertRefused("at least 1", () -> Parallel.on(Runnable::run, 0));
    Parallel one = Parallel.on(Runnable::run, 1);
    assertEquals(TOP, one.count(TOP, (lo, hi) -> hi - lo));
    assertRefused("Length 4294967297", () -> one.count(TOP + 1, (lo, hi) -> hi - lo));
  }
}
