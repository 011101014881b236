package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScratchTest {
  @ParameterizedTest
  @EnumSource(Form.class)
  void flattensAnyBatchOfAnyPlane(Form form) {
    Seeds.forEach(
        40,
        random -> {
          Model model = Samples.model(1 << Blocks.GROUP, random);
          long[] all = model.toWords();
          Block span = Operand.of(form.make(model), "plane").root().child(0);
          long tiles = random.nextBoolean() ? -1L : random.nextLong();
          while (tiles != 0) {
            int i = Long.numberOfTrailingZeros(tiles);
            long batch = Scratch.batch(i, tiles & (tiles - 1), model.length(), 0);
            long[] expected =
                IntStream.range(0, all.length)
                    .filter(word -> (batch >>> (word / 64) & 1) != 0)
                    .mapToLong(word -> all[word])
                    .toArray();
            try (Scratch scratch = Scratch.borrow()) {
              long[] words = scratch.flatten(2, span, span.tile(4096L * i), batch, 0);
              assertArrayEquals(expected, Arrays.copyOf(words, Scratch.words(batch)));
            }
            tiles &= ~batch;
          }
        });
  }

  @Test
  void aBatchLiesWithinTheBounds() {
    assertTrue(Scratch.pays(-1L, 4096, 8192, 4096));
    assertFalse(Scratch.pays(-1L, 4097, 8192, 4096));
    assertFalse(Scratch.pays(-1L, 4096, 8191, 4096));
    assertEquals(0b0110, Scratch.batch(1, 0b1100, 4 * 4096 - 1, 0));
  }

  @Test
  void eachOperandHasAnArrayOfItsOwn() {
    Block full = Operand.uniform(true).root();
    Block empty = Operand.uniform(false).root();
    // Emptying the pool gives memory that has not grown yet.
    List<Scratch> members =
        Stream.generate(Scratch::borrow)
            .limit(16 + 4L * Runtime.getRuntime().availableProcessors())
            .toList();
    try (Scratch scratch = Scratch.borrow()) {
      long[] ones = scratch.flatten(0, full, full.tile(0), 0b11, 0);
      for (int operand = 1; operand < 100; operand++) {
        assertEquals(
            0, Scratch.count(scratch.flatten(operand, empty, empty.tile(0), 0b11, 0), 128));
      }
      assertEquals(8_192, Scratch.count(ones, Scratch.words(0b11)));
      assertSame(ones, scratch.flatten(0, full, full.tile(0), 1, 0));
    } finally {
      members.forEach(Scratch::close);
    }
  }

  @Test
  void closingGivesTheMemoryBack() {
    Set<Scratch> seen = new HashSet<>();
    for (int i = 0; i < 100; i++) {
      try (Scratch scratch = Scratch.borrow()) {
        seen.add(scratch);
      }
    }
    assertEquals(1, seen.size());
  }
}
