package dev.maskfuse.runtime.internal.bool;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import org.junit.jupiter.api.Test;

class DecodeTest {
  /** The largest array takes 2 GiB, so that side tests the check alone. */
  @Test
  void booleansFillTheLargestArrayAndNoMore() {
    int most = Integer.MAX_VALUE - 8;
    assertEquals(most, Decode.arrayLength(most));
    BoolLane lane = BoolLane.constant(false, most + 1L);
    assertRefused(IllegalStateException.class, "2147483640 rows do not fit", lane::toBooleans);
  }
}
