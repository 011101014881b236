package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class WordCodesTest {
  private static final long[] NO_RAW = {};

  private static boolean isRaw(long word) {
    return WordCodes.isRaw(Long.bitCount(word), WordCodes.edges(word)) == 1;
  }

  private static void assertCoded(long word) {
    if (word != 0 && word != -1L) {
      assertFalse(isRaw(word), () -> Long.toBinaryString(word));
      int code = WordCodes.encode(word, Long.bitCount(word), WordCodes.edges(word));
      assertEquals(word, WordCodes.decode(code, NO_RAW));
    }
  }

  @Test
  void everyRunAndPairAndTheirComplementsHaveCodes() {
    for (int a = 0; a < 64; a++) {
      long run = 0;
      for (int b = a; b < 64; b++) {
        run |= 1L << b;
        for (long word : new long[] {run, 1L << a | 1L << b}) {
          assertCoded(word);
          assertCoded(~word);
        }
      }
    }
  }

  @Test
  void otherWordsAreStoredWhole() {
    for (long word : new long[] {0b10101, 0b10110, 0b1101L << 60, 1L << 63 | 0b101}) {
      assertTrue(isRaw(word) && isRaw(~word), Long.toBinaryString(word));
    }
    assertEquals(7, WordCodes.decode(WordCodes.RAW + 1, new long[] {5, 7}));
  }
}
