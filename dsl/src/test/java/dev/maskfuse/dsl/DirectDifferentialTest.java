package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.testing.Jit;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.management.JMException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Random masks over every operand and storage, each with one terminal, interpreted and as bytecode.
 * {@code .ci/differential} starts the long run.
 */
class DirectDifferentialTest {
  private static final List<Integer> TABLE_LENGTHS =
      List.of(0, 1, 63, 64, 65, 700, 1_317, 4_095, 4_096, 4_097, 9_001, 13_000, 70_001, 270_000);

  private static final int BATCH = 500;

  /** A long table gets fewer masks, so that the oracle spends about this many rows on it. */
  private static final int ROWS_OF_A_TABLE = 4_000_000;

  /** One program in this many is repeated until the optimising compiler has its kernel. */
  private static final int HOT_SHARE = 250;

  /** Enough for that under the thresholds of the Maven profile. */
  private static final int HOT_CALLS = 200;

  /** A mask and a terminal, whose check is the same for the same seed. */
  private record Program(String terminal, Mask mask, long seed, Consumer<Random> check) {
    void run(Mode mode) {
      try {
        Modes.in(mode, () -> check.accept(new Random(seed)));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(terminal + " of " + mask + ": " + e, e);
      }
    }
  }

  private final Set<String> optimisedMethods = new HashSet<>();
  private long programs;
  private long optimised;

  @Test
  void aFewProgramsAgreeWithTheOracle() {
    Seeds.forEach(8, random -> check(25, false, random));
  }

  @Test
  @Tag("differential")
  void manyDo() {
    int batches = (Integer.getInteger("maskfuse.programs", BATCH) + BATCH - 1) / BATCH;
    // Each JDK takes programs of its own.
    long salt = Runtime.version().feature();
    Seeds.forEach(batches, random -> check(BATCH, true, new Random(random.nextLong() + salt)));
    System.out.printf("Differential: %s masks agreed, %s optimised%n", programs, optimised);
    assertTrue(optimised >= programs / HOT_SHARE / 4, "Too few kernels were optimised");
  }

  private void check(int count, boolean heat, Random random) throws JMException {
    for (int left = count; left > 0; ) {
      RandomTable table =
          random.nextInt(3) == 0
              ? null
              : new RandomTable(Seeds.pick(random, TABLE_LENGTHS), random);
      RandomOperands operands =
          new RandomOperands(table == null ? Samples.length(random) : table.length, table, random);
      int masks =
          Math.min(left, Math.min(count / 2, 1 + ROWS_OF_A_TABLE / (1 + operands.judgedRows())));
      for (int i = 0; i < masks; i++) {
        Program program = program(operands, table, random);
        program.run(Mode.NEVER);
        program.run(Mode.ALWAYS);
        if (heat && random.nextInt(HOT_SHARE) == 0) {
          checkOptimised(program);
        }
        programs++;
      }
      left -= masks;
    }
  }

  private void checkOptimised(Program program) throws JMException {
    noteOptimisedKernels();
    for (int call = 0; call < HOT_CALLS; call++) {
      program.run(Mode.ALWAYS);
    }
    if (noteOptimisedKernels()) {
      program.run(Mode.ALWAYS);
      optimised++;
    }
  }

  /** Returns whether the optimising compiler has a kernel's method that it did not have before. */
  private boolean noteOptimisedKernels() throws JMException {
    return optimisedMethods.addAll(
        Jit.optimisedMethods()
            .filter(name -> name.matches("dev\\.maskfuse\\.dsl\\.cache\\.Kernel[/.+]0x.*"))
            .toList());
  }

  private static Program program(
      RandomOperands operands, @Nullable RandomTable table, Random random) {
    Judged judged = operands.mask();
    Mask mask = judged.mask();
    Model expected = operands.select(judged);
    long seed = random.nextLong();
    int kind = random.nextInt(20);
    if (kind == 0) {
      Model rejected = operands.select(judged.not());
      return new Program(
          "keepLane",
          mask,
          seed,
          unused -> {
            BoolLane kept = mask.keepLane();
            assertEquals(expected, Model.read(Masks.where(kept).keep()));
            assertEquals(rejected, Model.read(Masks.not(kept).keep()));
          });
    } else if (table == null || kind < 10) {
      SetCheck terminal =
          Seeds.pick(
              random, Stream.of(SetCheck.values()).filter(check -> check.suits(expected)).toList());
      return new Program(terminal.name(), mask, seed, own -> terminal.check(mask, expected, own));
    }
    long[] rows = expected.rows();
    if (kind < 12) {
      return new Program(
          "aggregate", mask, seed, own -> new RandomTotals(table, own).check(mask, rows));
    }
    LaneCheck terminal = Seeds.pick(random, List.of(LaneCheck.values()));
    return new Program(terminal.name(), mask, seed, own -> terminal.check(mask, rows, table, own));
  }
}
