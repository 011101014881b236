package dev.maskfuse.processor;

import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Kernel, direct call and oracle agree on random programs, for every terminal and length. */
class RandomProgramTest {
  /** A limit that cuts almost any program into several parts. */
  static final KernelSize TINY = new KernelSize(560);

  @Test
  void aFewPrograms() {
    Seeds.forEach(3, random -> checkBatch(12, KernelSize.JIT, random));
  }

  @Test
  void aFewProgramsInTheLargeForm() {
    Seeds.forEach(1, random -> checkBatch(12, TINY, random));
  }

  @Test
  @Tag("slow")
  void manyPrograms() {
    Seeds.forEach(
        20, random -> checkBatch(21, random.nextInt(3) == 0 ? TINY : KernelSize.JIT, random));
  }

  private static void checkBatch(int size, KernelSize limit, Random random) {
    List<RandomProgram> programs =
        IntStream.range(0, size)
            .mapToObj(
                i ->
                    new RandomProgram(
                        i % 3 == 0
                            ? RandomProgram.Vocabulary.PLANES
                            : RandomProgram.Vocabulary.SETS,
                        random))
            .toList();
    StringBuilder members = new StringBuilder();
    for (int i = 0; i < size; i++) {
      members.append(TerminalCheck.source(TerminalCheck.onSets(), programs.get(i), i));
    }
    Compiled compiled = Compiled.of(members.toString(), limit);
    for (long length : Samples.LENGTHS) {
      Inputs inputs = new Inputs(length, random);
      for (int i = 0; i < size; i++) {
        try {
          Model expected = programs.get(i).evaluate(inputs);
          new Trial(compiled, i, inputs, expected, random).check(TerminalCheck.onSets());
        } catch (AssertionError e) {
          throw new AssertionError(programs.get(i) + " on " + length + " rows: " + e, e);
        }
      }
    }
  }
}
