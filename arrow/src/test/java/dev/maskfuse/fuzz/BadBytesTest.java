package dev.maskfuse.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.arrow.LanceDeletions;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Seeds;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A quick, blind form of {@link Fuzz}, and the kinds of input that fuzzing has to cover. */
class BadBytesTest {
  @ParameterizedTest
  @EnumSource(Reader.class)
  void damageGivesASoundValueOrARefusal(Reader reader) {
    Seeds.forEach(
        Seeds.costly(12),
        random -> {
          for (byte[] sample : reader.samples(random)) {
            assertTrue(Fuzz.check(reader, sample));
            for (int trial = 0; trial < 20; trial++) {
              byte[] damaged = sample.clone();
              int near = random.nextBoolean() ? Math.min(40, sample.length) : sample.length;
              damaged[random.nextInt(near)] = (byte) (random.nextBoolean() ? -1 : random.nextInt());
              Fuzz.check(reader, damaged);
            }
          }
        });
  }

  @Test
  void compressedRepeatsAreLimited() throws IOException {
    int most = 1 + (1 << 20) / Integer.BYTES;
    assertEquals(
        1,
        LanceDeletions.readArrow(ByteBuffer.wrap(RowIdFiles.of(new int[most], true)), 9).count());
    ByteBuffer more = ByteBuffer.wrap(RowIdFiles.of(new int[most + 1], true));
    Exception refusal =
        assertThrows(MalformedDataException.class, () -> LanceDeletions.readArrow(more, 9));
    assertTrue(refusal.getMessage().contains("repeated row ids"), refusal.getMessage());
  }
}
