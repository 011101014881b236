package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Kernel, direct call and oracle agree on random programs with predicates and aggregates. */
class RandomLaneProgramTest {
  private static final List<Integer> LENGTHS =
      List.of(0, 1, 2, 63, 64, 65, 1_317, 4_096, 4_097, 13_000, 270_000);
  private static final List<String> OPTIONALS =
      List.of("OptionalInt", "OptionalLong", "OptionalDouble");

  @Test
  void aFewPrograms() {
    Seeds.forEach(1, random -> checkBatch(12, KernelSize.JIT, random));
  }

  @Test
  void aFewProgramsInTheLargeForm() {
    Seeds.forEach(1, random -> checkBatch(9, RandomProgramTest.TINY, random));
  }

  @Test
  @Tag("slow")
  void manyPrograms() {
    Seeds.forEach(
        8,
        random ->
            checkBatch(
                13, random.nextInt(3) == 0 ? RandomProgramTest.TINY : KernelSize.JIT, random));
  }

  private static void checkBatch(int size, KernelSize limit, Random random) {
    List<RandomProgram> programs =
        Stream.generate(() -> new RandomProgram(RandomProgram.Vocabulary.EVERYTHING, random))
            .limit(size)
            .toList();
    Compiled compiled =
        Compiled.of(
            IntStream.range(0, size)
                .mapToObj(
                    i ->
                        RandomProgramTest.methods(programs.get(i), i)
                            + aggregates(programs.get(i), i))
                .collect(Collectors.joining()),
            limit);
    for (int length : LENGTHS) {
      Inputs inputs = new Inputs(length, Numbers.random(length, random), random);
      for (int i = 0; i < size; i++) {
        try {
          check(compiled, i, inputs, programs.get(i).evaluate(inputs), random);
        } catch (AssertionError e) {
          throw new AssertionError(programs.get(i) + " on " + length + " rows: " + e, e);
        }
      }
    }
  }

  static void check(Compiled compiled, int i, Inputs inputs, Model expected, Random random) {
    RandomProgramTest.checkAnswers(compiled, i, inputs, expected, random);
    RandomProgramTest.checkKeepInto(compiled, "keepInto" + i, inputs, expected);
    checkFolds(compiled, i, inputs, expected);
    checkGroups(compiled, i, inputs, expected);
  }

  /** Each program aggregates one type of lane, and groups in one way. */
  static String aggregates(ProgramText program, int i) {
    String lane = "(n" + (i % 3 + 1) + ")";
    String group =
        List.of("countBy(n0, counts)", "sumBy(n0, n1, sums)", "sumBy(n0, n1, sums, counts)")
            .get(i / 3 % 3);
    return program.method(i % 3 == 2 ? "double" : "long", "sum" + i, "", "sum" + lane)
        + program.method(OPTIONALS.get(i % 3), "min" + i, "", "min" + lane)
        + program.method(OPTIONALS.get(i % 3), "max" + i, "", "max" + lane)
        + program.method("void", "group" + i, ", long[] sums, long[] counts", group);
  }

  private static void checkFolds(Compiled compiled, int i, Inputs inputs, Model expected) {
    Numbers numbers = inputs.numbers;
    int lane = i % 3 + 1;
    int[] rows = expected.toBitSet().stream().filter(row -> numbers.isValid(lane, row)).toArray();
    List<Object> answers;
    if (lane == 3) {
      double[] values = IntStream.of(rows).mapToDouble(row -> numbers.doubles[row]).toArray();
      answers =
          List.of(
              orderedSum(rows, numbers.doubles),
              Arrays.stream(values).reduce(Math::min),
              Arrays.stream(values).reduce(Math::max));
    } else {
      long[] values = IntStream.of(rows).mapToLong(row -> numbers.integers[lane][row]).toArray();
      BigInteger total =
          LongStream.of(values)
              .mapToObj(BigInteger::valueOf)
              .reduce(BigInteger.ZERO, BigInteger::add);
      Object sum = total.bitLength() < 64 ? (Object) total.longValue() : ArithmeticException.class;
      int[] ints = LongStream.of(values).mapToInt(x -> (int) x).toArray();
      answers =
          lane == 1
              ? List.of(sum, IntStream.of(ints).min(), IntStream.of(ints).max())
              : List.of(sum, LongStream.of(values).min(), LongStream.of(values).max());
    }
    compiled.assertBoth(answers.get(0), "sum" + i, inputs.arguments());
    compiled.assertBoth(answers.get(1), "min" + i, inputs.arguments());
    compiled.assertBoth(answers.get(2), "max" + i, inputs.arguments());
  }

  /** The documented order: within 64 rows, then within 262,144, then overall. */
  private static double orderedSum(int[] rows, double[] values) {
    double[] words = new double[values.length / 64 + 1];
    double[] spans = new double[words.length / 4_096 + 1];
    IntStream.of(rows).forEach(row -> words[row / 64] += values[row]);
    IntStream.range(0, words.length).forEach(word -> spans[word / 4_096] += words[word]);
    return Arrays.stream(spans).reduce(0, (a, b) -> a + b);
  }

  private static void checkGroups(Compiled compiled, int i, Inputs inputs, Model expected) {
    Numbers numbers = inputs.numbers;
    int way = i / 3 % 3;
    long[] sums = new long[Numbers.GROUPS];
    long[] counts = new long[Numbers.GROUPS];
    for (int row : expected.toBitSet().stream().toArray()) {
      if (numbers.isValid(0, row) && (way == 0 || numbers.isValid(1, row))) {
        sums[(int) numbers.integers[0][row]] += numbers.integers[1][row];
        counts[(int) numbers.integers[0][row]]++;
      }
    }
    long[] stale = LongStream.range(7, 7 + Numbers.GROUPS).toArray();
    for (String className : List.of("Programs", "ProgramsKernels")) {
      long[][] outputs = {stale.clone(), stale.clone()};
      assertNull(compiled.call(className, "group" + i, inputs.arguments(outputs[0], outputs[1])));
      assertArrayEquals(way == 0 ? stale : sums, outputs[0]);
      assertArrayEquals(way == 1 ? stale : counts, outputs[1]);
    }
  }
}
