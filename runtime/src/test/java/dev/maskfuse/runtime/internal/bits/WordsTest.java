package dev.maskfuse.runtime.internal.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Seeds;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class WordsTest {

  @Test
  void countsAnyStretchOfWords() {
    Seeds.forEach(
        300,
        random -> {
          boolean ones = random.nextInt(4) == 0;
          long[] words = random.longs(1_000).map(word -> ones ? -1L : word).toArray();
          int from = random.nextInt(40);
          int to = random.nextInt(from, 1_001);
          assertEquals(
              BitSet.valueOf(words).get(64 * from, 64 * to).cardinality(),
              Words.count(words, from, to));
        });
  }

  /** The arrays end with the last touched word, so one more read would throw. */
  @Test
  void aRangeReadsNoWordPastThoseThatItTouches() {
    long[] two = {-1L, -1L};
    assertEquals(127, Words.countRange(two, 0, 127));
    assertEquals(128, Words.countRange(two, 0, 128));
    assertFalse(Words.anyInRange(new long[2], 1, 128));
    assertEquals(0, Words.countRange(new long[0], 65, 65));
    assertFalse(Words.anyInRange(new long[0], 0, 0));
    assertTrue(Words.anyInRange(new long[] {2}, 1, 1_000));
  }
}
