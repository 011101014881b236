package dev.maskfuse.processor;

import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Kernel, direct call and oracle agree on random programs with predicates and aggregates. */
class RandomLaneProgramTest {
  private static final List<Integer> LENGTHS =
      List.of(0, 1, 2, 63, 64, 65, 1_317, 4_096, 4_097, 13_000);

  @Test
  void aFewPrograms() {
    Seeds.forEach(1, random -> checkBatch(9, KernelSize.JIT, LENGTHS, random));
  }

  @Test
  void aFewProgramsInTheLargeForm() {
    Seeds.forEach(1, random -> checkBatch(9, RandomProgramTest.TINY, LENGTHS, random));
  }

  @Test
  @Tag("slow")
  void manyPrograms() {
    Seeds.forEach(
        8,
        random ->
            checkBatch(
                13,
                random.nextInt(3) == 0 ? RandomProgramTest.TINY : KernelSize.JIT,
                Stream.concat(LENGTHS.stream(), Stream.of(270_000)).toList(),
                random));
  }

  private static void checkBatch(int size, KernelSize limit, List<Integer> lengths, Random random) {
    List<RandomProgram> programs =
        Stream.generate(() -> new RandomProgram(RandomProgram.Vocabulary.EVERYTHING, random))
            .limit(size)
            .toList();
    Compiled compiled = Compiled.of(TerminalCheck.source(TerminalCheck.onLanes(), programs), limit);
    for (int length : lengths) {
      Inputs inputs = new Inputs(length, Numbers.random(length, random), random);
      for (int i = 0; i < size; i++) {
        try {
          new Trial(compiled, i, inputs, programs.get(i).evaluate(inputs), random)
              .check(TerminalCheck.onLanes());
        } catch (AssertionError e) {
          throw new AssertionError(programs.get(i) + " on " + length + " rows: " + e, e);
        }
      }
    }
  }
}
