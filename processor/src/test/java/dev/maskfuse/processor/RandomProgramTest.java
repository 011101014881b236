package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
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
      members.append(methods(programs.get(i), i));
    }
    Compiled compiled = Compiled.of(members.toString(), limit);
    for (long length : Samples.LENGTHS) {
      Inputs inputs = new Inputs(length, random);
      for (int i = 0; i < size; i++) {
        try {
          Model expected = programs.get(i).evaluate(inputs);
          checkAnswers(compiled, i, inputs, expected, random);
          checkKeepInto(compiled, "keepInto" + i, inputs, expected);
        } catch (AssertionError e) {
          throw new AssertionError(programs.get(i) + " on " + length + " rows: " + e, e);
        }
      }
    }
  }

  static String methods(ProgramText program, int i) {
    return program.method("long", "count" + i, "", "count()")
        + program.method("boolean", "any" + i, "", "any()")
        + program.method("boolean", "all" + i, "", "all()")
        + program.method("boolean", "allIn" + i, ", long lo, long hi", "allIn(lo, hi)")
        + program.method("Plane", "keep" + i, "", "keep()")
        + program.method("void", "keepInto" + i, ", long[] out", "keepInto(out)")
        + RowTerminals.methods(program, String.valueOf(i));
  }

  static void checkAnswers(Compiled compiled, int i, Inputs inputs, Model expected, Random random) {
    long count = expected.count();
    compiled.assertBoth(count, "count" + i, inputs.arguments());
    compiled.assertBoth(count > 0, "any" + i, inputs.arguments());
    compiled.assertBoth(count == inputs.length, "all" + i, inputs.arguments());
    compiled.assertBoth(expected, "keep" + i, inputs.arguments());
    assertEquals(count, ((Plane) compiled.kernel("keep" + i, inputs.arguments())).count());

    new RowTerminals(compiled, String.valueOf(i), inputs::arguments, expected, random)
        .check(inputs.models.subList(0, random.nextInt(3)));

    List<long[]> windows = new ArrayList<>(List.of(Samples.range(inputs.length, random)));
    if (count > 0) {
      int run = 2 * random.nextInt(expected.edges().size() / 2);
      long start = expected.edges().get(run);
      long end = expected.edges().get(run + 1);
      windows.add(new long[] {start, end});
      windows.add(new long[] {start, Math.min(end + 1, inputs.length)});
    }
    for (long[] window : windows) {
      boolean all = expected.count(window[0], window[1]) == window[1] - window[0];
      compiled.assertBoth(all, "allIn" + i, inputs.arguments(window[0], window[1]));
    }
  }

  /** The output is the dirty array that the first operand wraps. */
  static void checkKeepInto(Compiled compiled, String name, Inputs inputs, Model expected) {
    if (!expected.isSmall()) {
      return;
    }
    long[] before = inputs.models.get(0).toDirtyWords();
    long[] after = before.clone();
    long[] result = expected.toWords();
    System.arraycopy(result, 0, after, 0, result.length);
    for (String className : List.of("Programs", "ProgramsKernels")) {
      long[] words = before.clone();
      Object[] arguments = inputs.arguments((Object) words);
      arguments[0] = Plane.wrap(words, inputs.length);
      assertNull(compiled.call(className, name, arguments));
      assertArrayEquals(after, words, className);
    }
  }
}
