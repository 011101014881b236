package dev.maskfuse.processor;

import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Kernel, direct call and oracle agree on random programs, for every terminal and length. */
class RandomProgramTest {
  /** A limit that cuts almost any program into several parts. */
  static final KernelSize TINY = new KernelSize(560);

  @Test
  void aFewPrograms() {
    Seeds.forEach(1, random -> checkBatch(12, KernelSize.JIT, random));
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

  /** Planes of a few rows are those whose sketches can spare a walk. */
  @Test
  void planesThatSeldomMeet() {
    List<TerminalCheck> terminals = List.of(SetTerminal.COUNT, SetTerminal.ANY);
    Seeds.forEach(
        1,
        random -> {
          List<RandomProgram> programs =
              Stream.generate(() -> new RandomProgram(RandomProgram.Vocabulary.PLANES, random))
                  .limit(60)
                  .toList();
          Compiled compiled = Compiled.of(TerminalCheck.source(terminals, programs));
          for (int trial = 0; trial < 60; trial++) {
            Inputs inputs =
                new Inputs(
                    1L << 24,
                    Numbers.random(0, random),
                    RandomProgramTest::oneRow,
                    Form::any,
                    random);
            for (int i = 0; i < programs.size(); i++) {
              new Trial(compiled, i, inputs, programs.get(i).evaluate(inputs), random)
                  .check(terminals);
            }
          }
        });
  }

  private static Model oneRow(long length, Random random) {
    long row = 4096L * random.nextInt(3);
    return Model.of(length, row, row + 1);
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
    Compiled compiled = Compiled.of(TerminalCheck.source(TerminalCheck.onSets(), programs), limit);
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
