package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Overstated;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs too large for one method stay right, and within what HotSpot compiles. */
class LargeProgramTest {
  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void aThousandTerms(LargeProgram.Shape shape) {
    Seeds.forEach(
        1,
        random -> {
          LargeProgram program = new LargeProgram(shape, random);
          Compiled compiled = compile(program.method("Plane", "keep", "", "keep()"));
          for (int length : List.of(65, 4_300)) {
            Inputs inputs = new Inputs(length, Numbers.random(length, random), random);
            compiled.assertBoth(program.evaluate(inputs), "keep", inputs.arguments());
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void aThousandTermsWithEveryTerminal(LargeProgram.Shape shape) {
    Seeds.forEach(
        1,
        random -> {
          LargeProgram program = new LargeProgram(shape, random);
          int i = List.of(shape.getDeclaringClass().getEnumConstants()).indexOf(shape);
          Compiled compiled = compile(TerminalCheck.source(TerminalCheck.onLanes(), program, i));
          Inputs inputs = new Inputs(9_000, Numbers.random(9_000, random), random);
          new Trial(compiled, i, inputs, program.evaluate(inputs), random)
              .check(TerminalCheck.onLanes());
        });
  }

  /** The smaller sizes lie on either side of the change of form. */
  @ParameterizedTest
  @ValueSource(ints = {76, 80, 250})
  void manyPlanes(int size) {
    List<String> names = IntStream.range(0, size).mapToObj(i -> "p" + i).toList();
    ProgramText program =
        ProgramText.of(
            "Plane " + String.join(", Plane ", names),
            "",
            "anyOf(" + String.join(", ", names) + ")");
    Compiled compiled =
        compile(RowTerminals.methods(program, "") + program.method("long", "count", "", "count()"));
    Seeds.forEach(
        1,
        random -> {
          List<Model> models =
              Stream.generate(() -> Model.ofRows(9_000, row -> random.nextInt(2 * size) == 0))
                  .limit(size)
                  .toList();
          Object[] planes = models.stream().map(model -> Form.any(model, random)).toArray();
          Model expected =
              Model.ofRows(9_000, row -> models.stream().anyMatch(m -> m.contains(row)));
          compiled.assertBoth(expected.count(), "count", planes);
          Function<Object[], Object[]> arguments =
              more -> Stream.concat(Stream.of(planes), Stream.of(more)).toArray();
          new RowTerminals(compiled, "", arguments, expected, random).check(models.subList(0, 2));
        });
  }

  @Test
  void theLargeFormReadsOnlyOpenWordsAndAllocatesNothingForEachRow() {
    Compiled compiled =
        Compiled.of(
            """
            @MaskProgram static <T> long count(Plane a, Plane b, IntLane x, T unused) {
              return where(a).andNot(b).and(gt(x, 0)).count();
            }
            static Runnable call(Plane a, IntLane x) {
              Plane none = Plane.empty(a.length());
              return () -> ProgramsKernels.count(a, none, x, "");
            }
            """,
            RandomProgramTest.TINY);
    Plane zeros = Overstated.plane(0);
    Plane early = Plane.builder(zeros.length()).addRun(5, 105).build();
    IntLane values = Overstated.ints(IntStream.range(-9, 119).toArray(), zeros.length());
    assertEquals(95L, compiled.kernel("count", early, zeros, values, ""));

    IntToLongFunction bytes =
        length -> {
          Plane odd = Form.BUILT.make(Model.ofRows(length, row -> row % 40 == 1));
          return Allocations.bytes(
              (Runnable) compiled.direct("call", odd, IntLane.wrap(new int[length])));
        };
    assertTrue(bytes.applyAsLong(600_000) <= bytes.applyAsLong(6_000));
  }

  private static Compiled compile(String members) {
    Compiled compiled = Compiled.of(members);
    for (byte[] classFile : assertDoesNotThrow(compiled::kernelClassFiles)) {
      int bytes = MethodSizes.largest(classFile);
      assertTrue(bytes < 8_000, bytes + " bytes");
      assertTrue(MethodSizes.mostParameterSlots(classFile) < 255);
    }
    return compiled;
  }
}
