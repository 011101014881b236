package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.JavaFileObjects;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Kernels as the first release generated them must run on every later runtime. Never rewrite them.
 * They are held to direct calls, which other tests hold to the oracle.
 */
class ReleasedKernelsTest {
  private static final int GROUPS = 50;

  @ParameterizedTest
  @CsvFileSource(resources = "/contract-1/programs.csv", delimiter = '|')
  void agreesWithTheDirectCall(String name, String type, String parameters, String body)
      throws IOException {
    String kernel = Files.readString(Path.of("src/test/resources/contract-1", name + ".txt"));
    // Without the annotation, the processor writes no kernel of its own.
    Compiled compiled =
        Compiled.of(
            Compiled.source("static %s query(%s) { %s; }".formatted(type, parameters, body)),
            JavaFileObjects.forSourceString("test.ProgramsKernels", kernel));

    Set<Object> answers = new HashSet<>();
    Seeds.forEach(
        25,
        random -> {
          long seed = random.nextLong();
          Object expected = new Call(seed).run(compiled, "Programs", parameters);
          assertEquals(expected, new Call(seed).run(compiled, "ProgramsKernels", parameters));
          answers.add(expected);
        });
    assertTrue(answers.size() > 1 || !Seeds.areAllRun(), "Every input gave " + answers);
  }

  /** Random arguments, chosen by their types, and what a call makes of them. */
  private static final class Call {
    private final Random random;
    private final int length;
    private final long[] range;
    private final boolean planesAreEqual;
    private final List<Supplier<Object>> outputs = new ArrayList<>();

    Call(long seed) {
      random = new Random(seed);
      length = Seeds.pick(random, List.of(1_317, 4_097, 65_536, 300_001));
      range = Samples.range(length, random);
      planesAreEqual = random.nextInt(4) == 0;
    }

    List<Object> run(Compiled compiled, String className, String parameters) {
      Object[] arguments = Stream.of(parameters.split(", ")).map(this::argument).toArray();
      Object result = compiled.call(className, "query", arguments);
      assertFalse(result instanceof Throwable, () -> className + " threw " + result);
      return Arrays.asList(
          result instanceof Plane plane ? Model.read(plane) : result,
          outputs.stream().map(Supplier::get).toList());
    }

    private Object argument(String parameter) {
      String name = parameter.substring(parameter.indexOf(' ') + 1);
      return switch (parameter.substring(0, parameter.indexOf(' '))) {
        case "Plane" -> plane();
        case "Plane[]" -> new Plane[] {plane(), plane(), plane()};
        case "List<Plane>" -> List.of(plane(), plane());
        case "IntLane" ->
            Columns.inAnyForm(
                IntLane.wrap(random.ints(length, 0, GROUPS).toArray()), List.of(plane()), random);
        case "LongLane" ->
            Columns.inAnyForm(
                LongLane.wrap(random.longs(length).toArray()), List.of(plane()), random);
        case "long" -> name.equals("hi") ? range[1] : number(name);
        case "int" -> name.equals("size") ? random.nextInt(500) : random.nextInt(3);
        case "long[]" -> {
          long[] array = new long[GROUPS + length / 64];
          outputs.add(() -> Arrays.hashCode(array));
          yield array;
        }
        case "int[]" -> {
          int[] array = new int[1_000];
          outputs.add(() -> Arrays.hashCode(array));
          yield array;
        }
        case "RunConsumer" -> {
          LongConsumer ends = recorder();
          yield (RunConsumer) (start, end) -> ends.accept(31 * start + end);
        }
        default -> recorder();
      };
    }

    /** Keeps to the bounds that the programs' own constants set. */
    private long number(String name) {
      return switch (name) {
        case "lo" -> Math.min(range[0], 500);
        case "from" -> random.nextBoolean() ? 100 : 7;
        default -> 7 + random.nextInt(GROUPS - 7);
      };
    }

    private Plane plane() {
      return Form.any(Samples.model(length, planesAreEqual ? new Random(length) : random), random);
    }

    private LongConsumer recorder() {
      long[] hash = {0};
      outputs.add(() -> hash[0]);
      return value -> hash[0] = 31 * hash[0] + value + 1;
    }
  }
}
