package dev.maskfuse.runtime.internal.bits;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LongListTest {
  /** So many runs take 16 GiB, so this tests the check alone. */
  @Test
  void runsFillTheLargestArrayAndNoMore() {
    int most = Integer.MAX_VALUE - 8;
    assertEquals(most, LongList.capacity(most, 2L * most));
    assertRefused(
        IllegalStateException.class, "2147483640 runs", () -> new LongList().reserve(most + 1));
  }
}
