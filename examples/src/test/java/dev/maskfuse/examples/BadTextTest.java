package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A quick, blind form of {@link TextFuzz}. */
class BadTextTest {
  @ParameterizedTest
  @EnumSource(TextReader.class)
  void damageGivesTheRightValueOrAClearRefusal(TextReader reader) throws IOException {
    Random random = new Random(Long.getLong("maskfuse.seed", 0));
    for (byte[] sample : reader.samples()) {
      assertTrue(reader.check(sample));
      for (int trial = 0; trial < 400; trial++) {
        byte[] damaged = damage(sample, random);
        assertDoesNotThrow(() -> reader.check(damaged), () -> HexFormat.of().formatHex(damaged));
      }
    }
  }

  /** Perhaps cuts the end off, and replaces a few bytes with zeros, noise or other bytes of it. */
  private static byte[] damage(byte[] sample, Random random) {
    int size = random.nextInt(5) == 0 ? 1 + random.nextInt(sample.length) : sample.length;
    byte[] damaged = Arrays.copyOf(sample, size);
    for (int edits = random.nextInt(4); edits > 0; edits--) {
      int[] choices = {0, random.nextInt(), sample[random.nextInt(sample.length)]};
      damaged[random.nextInt(size)] = (byte) choices[random.nextInt(choices.length)];
    }
    return damaged;
  }
}
