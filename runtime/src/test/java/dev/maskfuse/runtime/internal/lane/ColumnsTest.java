package dev.maskfuse.runtime.internal.lane;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.testing.Segments;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  private static final IntLane CODES = IntLane.wrap(new int[] {0, 1});

  @Test
  void aFilterHasTheLanesLength() {
    assertRefused("kept has 3", () -> CODES.filter(Plane.full(3)));
  }

  @Test
  void aResidentCopySharesOnlyValuesOnTheHeap() {
    IntLane resident = IntLane.of(new Random(1).ints(999).toArray());
    IntLane mapped = (IntLane) Segments.mapped(resident);
    assertSame(Column.of(resident).values, Column.of(IntLane.of(resident)).values);
    assertNotSame(Column.of(mapped).values, Column.of(IntLane.of(mapped)).values);
  }

  @Test
  void aCodeJustPastTheDictionaryNamesItsRow() {
    StringLane lane = StringLane.wrap(CODES, List.of("a"));
    String cause = "Row 1 has the code 1, outside its dictionary's [0, 1)";
    assertRefused(IndexOutOfBoundsException.class, cause, () -> lane.get(1));
    assertRefused(IndexOutOfBoundsException.class, cause, () -> StringLane.of(lane));
  }

  @Test
  void aLaneOfStringsCountsItsCodesAndEntries() {
    long bare = StringLane.wrap(CODES, List.of()).sizeInBytes();
    assertEquals(64 + CODES.sizeInBytes(), bare);
    StringLane lane = StringLane.wrap(CODES, Arrays.asList("ÿ".repeat(9), "Ā".repeat(9), null));
    assertEquals(bare + 3 * 4 + (40 + 16) + (40 + 24), lane.sizeInBytes());
    assertEquals("StringLane[2 rows]", lane.toString());
  }

  @Test
  void aLaneCountsItsValidity() {
    Plane valid = Plane.builder(2).add(1).build();
    assertEquals(
        valid.sizeInBytes() - 32, CODES.withValidity(valid).sizeInBytes() - CODES.sizeInBytes());
  }

  @Test
  void theKeysAtEitherEndOfAPlaneAreLookedUp() {
    Column keys = Column.of(IntLane.wrap(new int[] {-1, 0, 63, 64}));
    AbstractPlane allowed = (AbstractPlane) Plane.wrap(new long[] {-1}, 64);
    assertEquals(0b0110, SingleWords.lookup(keys.values, 0, 0b1111, allowed));
  }
}
