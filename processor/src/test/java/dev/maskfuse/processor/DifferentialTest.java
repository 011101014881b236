package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.processor.DifferentialCase.Data;
import dev.maskfuse.processor.RandomProgram.Vocabulary;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.testing.Jit;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.JMException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The long run of random programs, which {@code .ci/differential} starts. */
class DifferentialTest {
  private static final int BATCH = 50;

  /** One program in this many is repeated until the optimising compiler has compiled it. */
  private static final int HOT_SHARE = 5;

  /** Enough for that under the thresholds of the Maven profile. */
  private static final int HOT_CALLS = 200;

  private static final long HOT_LENGTH = 13_000;

  private static final Pattern KERNEL = Pattern.compile("test\\.ProgramsKernels\\.[a-zA-Z]+(\\d+)");

  @Test
  @Tag("differential")
  void randomProgramsAgreeWithTheOracle() {

    int batches = (Integer.getInteger("maskfuse.programs", BATCH) + BATCH - 1) / BATCH;
    // Each JDK takes programs of its own.
    long salt = Runtime.version().feature();
    LongAdder programs = new LongAdder();
    LongAdder optimised = new LongAdder();
    Seeds.forEach(
        batches,
        random -> {
          optimised.add(checkBatch(new Random(random.nextLong() + salt)));
          programs.add(BATCH);
        });
    System.out.printf("Differential: %s programs agreed, %s optimised%n", programs, optimised);
    assertTrue(optimised.sum() >= programs.sum() / HOT_SHARE / 4, "Too few kernels were optimised");
  }

  /** Returns how many of the kernels the optimising compiler compiled. */
  private static long checkBatch(Random random) throws JMException {
    Vocabulary vocabulary =
        Seeds.pick(random, List.of(Vocabulary.PLANES, Vocabulary.SETS, Vocabulary.EVERYTHING));
    boolean lanes = vocabulary == Vocabulary.EVERYTHING;
    KernelSize size = random.nextInt(6) == 0 ? RandomProgramTest.TINY : KernelSize.JIT;
    List<TerminalCheck> terminals =
        lanes
            ? TerminalCheck.join(
                TerminalCheck.onLanes(),
                TerminalCheck.join(
                    List.of(ParallelTerminal.values()), List.of(TotalsTerminal.PARALLEL_TOTALS)))
            : TerminalCheck.join(TerminalCheck.onSets(), ParallelTerminal.onSets());
    Data warm = new Data(HOT_LENGTH, lanes, random.nextLong());
    int first = BATCH * random.nextInt(1_000_000);
    List<DifferentialCase> cases =
        IntStream.range(first, first + BATCH)
            .mapToObj(
                i ->
                    new DifferentialCase(
                        new RandomProgram(vocabulary, random),
                        Seeds.pick(random, terminals),
                        i,
                        warm))
            .toList();
    Compiled compiled =
        Compiled.of(
            cases.stream().map(DifferentialCase::source).collect(Collectors.joining()), size);
    checkAll(cases, warm, compiled, size);
    long optimised = optimisedAmong(first);
    List<Long> lengths = Samples.LENGTHS.stream().filter(rows -> !lanes || rows < 1 << 20).toList();
    for (long length :
        List.of(270_000L, Seeds.pick(random, lengths), Seeds.pick(random, lengths))) {
      checkAll(cases, new Data(length, lanes, random.nextLong()), compiled, size);
    }
    return optimised;
  }

  private static void checkAll(
      List<DifferentialCase> cases, Data data, Compiled compiled, KernelSize size) {
    Inputs inputs = data.inputs();
    for (DifferentialCase one : cases) {
      int times = data.length() == HOT_LENGTH && one.number() % HOT_SHARE == 0 ? HOT_CALLS : 1;
      try {
        one.on(data).check(compiled, inputs, times);
      } catch (AssertionError | RuntimeException e) {
        DifferentialCase small = one.on(data).shrink(other -> fails(other, size, times));
        throw new AssertionError(small + ", shrunk from " + one.on(data) + ": " + e, e);
      }
    }
  }

  private static boolean fails(DifferentialCase one, KernelSize size, int times) {
    Compiled compiled = Compiled.of(one.source(), size);
    try {
      one.check(compiled, one.data().inputs(), times);
      return false;
    } catch (AssertionError | RuntimeException e) {
      return true;
    }
  }

  private static long optimisedAmong(int first) throws JMException {
    return Jit.optimisedMethods()
        .map(KERNEL::matcher)
        .filter(Matcher::matches)
        .mapToInt(match -> Integer.parseInt(match.group(1)))
        .filter(number -> number / BATCH == first / BATCH)
        .distinct()
        .count();
  }

  @Test
  void aFailureShrinksToItsCause() {
    Predicate<DifferentialCase> fails =
        one -> one.program().toString().contains(".xor(") && one.data().length() > 100;
    Seeds.forEach(
        20,
        random -> {
          Data data = new Data(270_000, false, 0);
          DifferentialCase small =
              Stream.generate(() -> new RandomProgram(Vocabulary.PLANES, random))
                  .map(program -> new DifferentialCase(program, SetTerminal.COUNT, 0, data))
                  .filter(one -> !one.program().toString().contains(";") && fails.test(one))
                  .findFirst()
                  .orElseThrow()
                  .shrink(fails);
          String leaf = "(p\\d|where\\(p\\d\\)|a(ll|ny)Of\\(\\))";
          assertTrue(
              small.program().toString().matches(leaf + "\\.xor\\(" + leaf + "\\)"),
              small.toString());
          assertEquals(1_024, small.data().length());
        });
  }
}
