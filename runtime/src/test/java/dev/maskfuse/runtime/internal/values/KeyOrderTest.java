package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Ranking keys, and spreading them. */
class KeyOrderTest {
  @Test
  void theRankOfAKeyCountsThoseBelowItOrAtMostIt() {
    long[] sorted = {-4, -3, 0, 5, 6};
    for (long key : LongStream.range(-6, 8).toArray()) {
      assertEquals(
          Arrays.stream(sorted, 0, 4).filter(other -> other < key).count(),
          Keys.rank(sorted, 4, key, false));
      assertEquals(
          Arrays.stream(sorted, 0, 4).filter(other -> other <= key).count(),
          Keys.rank(sorted, 4, key, true));
    }
  }

  @Test
  void fullLeadersAdmitOnlyARowThatBeatsTheirWorst() {
    Leaders leaders = new Leaders(2);
    leaders.add(9, 1);
    leaders.add(4, 20);
    assertEquals(4, leaders.worstRank());
    assertTrue(leaders.admits(4, 19));
    assertFalse(leaders.admits(4, 20));
    leaders.add(6, 30);
    assertEquals(6, leaders.worstRank());
  }

  /** Random slots would give about 900 of these keys one each. */
  @Test
  void keysThatDifferOnlyInAFewNeighbouringBitsSpreadOverATable() {
    for (int shift : new int[] {0, 11, 22, 32, 43, 54}) {
      long slots =
          LongStream.range(0, 1024).map(key -> Hashing.index(key << shift, 12)).distinct().count();
      assertTrue(slots > 400, slots + " slots for keys shifted by " + shift);
    }
  }
}
