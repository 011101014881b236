package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Masks that scalars choose between agree with a direct call, in answers and in refusals. */
class BranchTest {
  private static final int LENGTH = 4_200;
  private static final int PROGRAMS = 12;
  private static final String EITHER =
      "private static Mask either(boolean first, Mask a, Mask b) { if (first) { return a; } return b; }\n";

  @Test
  void randomBranchesAgree() {
    Seeds.forEach(3, random -> check(random, KernelSize.JIT));
  }

  @Test
  void randomBranchesAgreeInTheLargeForm() {
    Seeds.forEach(1, random -> check(random, new KernelSize(1_000)));
  }

  @Test
  @Tag("slow")
  void manyMoreAgree() {
    Seeds.forEach(12, random -> check(random, KernelSize.JIT));
  }

  private static void check(Random random, KernelSize size) {
    List<BranchingProgram> programs =
        Stream.generate(() -> new BranchingProgram(random)).limit(PROGRAMS).toList();
    StringBuilder source = new StringBuilder(EITHER);
    for (int i = 0; i < PROGRAMS; i++) {
      // A choice that is always there spares the compile error of a mask that never has a length.
      String rows = "(flags < 0 ? m0.and(keys) : m0)";
      String result = i % 2 == 0 ? rows + ".count()" : rows + ".keep().count()";
      source.append(
          "@MaskProgram static long f%s(%s) {\n%s return %s; }\n"
              .formatted(i, BranchingProgram.PARAMETERS, programs.get(i).text(), result));
    }
    Compiled compiled = Compiled.of(source.toString(), size);
    List<Map<String, Boolean>> rows = new ArrayList<>();
    Object[] arguments = arguments(random, rows);
    for (int i = 0; i < PROGRAMS; i++) {
      BranchingProgram program = programs.get(i);
      for (int flags = 0; flags < 16; flags++) {
        int chosen = flags;
        arguments[10] = flags;
        if (agree(compiled, "f" + i, arguments) instanceof Long count) {
          assertEquals(
              rows.stream().filter(row -> program.selects(row, chosen)).count(),
              count,
              program.text());
        }
        for (int fault = 0; fault < 10; fault++) {
          Object[] faulty = arguments.clone();
          faulty[fault] = spoil(arguments[fault], random);
          agree(compiled, "f" + i, faulty);
        }
      }
    }
  }

  private static Object agree(Compiled compiled, String name, Object[] arguments) {
    Object direct = compiled.direct(name, arguments);
    compiled.assertBoth(direct instanceof Throwable ? direct.getClass() : direct, name, arguments);
    return direct;
  }

  private static Object spoil(Object argument, Random random) {
    if (argument instanceof Long) {
      return random.nextBoolean() ? -5L : LENGTH + 5L;
    }
    if (argument instanceof long[] || random.nextBoolean()) {
      return null;
    }
    return argument instanceof Plane
        ? Plane.full(100)
        : argument instanceof IntLane ? IntLane.wrap(new int[100]) : new Plane[0];
  }

  /** Returns arguments, and adds the truth of every leaf on each row to a list. */
  private static Object[] arguments(Random random, List<Map<String, Boolean>> rows) {
    List<Model> models = Stream.generate(() -> Samples.model(LENGTH, random)).limit(6).toList();
    List<Plane> planes = models.stream().map(model -> Form.any(model, random)).toList();
    int[] x = random.ints(LENGTH, 0, 10).toArray();
    int[] y = random.ints(LENGTH, 0, 10).toArray();
    for (int row = 0; row < LENGTH; row++) {
      int at = row;
      List<Boolean> in = models.stream().map(model -> model.contains(at)).toList();
      List<Boolean> truths =
          List.of(
              in.get(0),
              in.get(1),
              in.get(2),
              x[row] > 3,
              x[row] <= 6,
              y[row] == 2,
              y[row] == 1 || y[row] == 5,
              x[row] == 4 || x[row] == 9,
              y[row] % 2 == 1,
              y[row] < 3,
              in.get(3) || in.get(4),
              in.get(3) && in.get(4),
              9 <= row && row < 4_150,
              10 <= row && row < 70);
      Map<String, Boolean> leaves = new HashMap<>();
      for (int i = 0; i < truths.size(); i++) {
        String leaf = BranchingProgram.LEAVES.get(i);
        leaves.put(leaf, (leaf.contains("(x") && !in.get(5)) ? null : truths.get(i));
      }
      rows.add(leaves);
    }
    return new Object[] {
      planes.get(0),
      planes.get(1),
      planes.get(2),
      IntLane.wrap(x).withValidity(planes.get(5)),
      IntLane.wrap(y),
      new Plane[] {planes.get(3), planes.get(4)},
      new long[] {4, 9},
      Plane.full(3),
      9L,
      4_150L,
      0
    };
  }

  @Test
  void optionalFiltersGrowTheKernelLinearlyAndAllocateNothing() throws Throwable {
    String filters =
        IntStream.range(0, 16)
            .mapToObj("if (p[%1$s] != null) { m = m.andNot(p[%1$s]); }"::formatted)
            .collect(Collectors.joining("\n"));
    Compiled compiled =
        Compiled.of(
            "@MaskProgram static long f(Plane all, Plane[] p) { Mask m = where(all);"
                + filters
                + "return m.count(); }");
    Plane[] planes = new Plane[16];
    planes[11] = Plane.builder(100).addRun(0, 30).build();
    compiled.assertBoth(70L, "f", Plane.full(100), planes);
    assertFalse(compiled.kernelSource().contains("new "), "A class for each call would allocate");
  }
}
