package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs at and around 64 operands. */
class WideProgramTest {
  @ParameterizedTest
  @ValueSource(ints = {16, 17, 63, 64, 65})
  void agreeWithTheOracleAndStayCompilable(int size) throws Exception {
    List<String> names = IntStream.range(0, size).mapToObj(i -> "p" + i).toList();
    String head = "@MaskProgram static %s(Plane " + String.join(", Plane ", names) + ") { return ";
    String mask =
        "anyOf(" + String.join(", ", names.subList(0, size - 1)) + ").andNot(p" + (size - 1) + ")";
    Compiled compiled =
        Compiled.of(
            head.formatted("long count")
                + mask
                + ".count(); }\n"
                + head.formatted("Plane keep")
                + mask
                + ".keep(); }\n"
                + "static Runnable call(Plane[] p) { return () -> ProgramsKernels.count("
                + String.join(", ", names).replaceAll("p(\\d+)", "p[$1]")
                + "); }");
    assertTrue(MethodSizes.largest(compiled.classFile("test.ProgramsKernels")) < 8_000);

    Seeds.forEach(
        3,
        random -> {
          List<Model> models =
              Stream.generate(() -> Model.ofRows(9_000, row -> random.nextInt(90) == 0))
                  .limit(size)
                  .toList();
          Plane[] planes =
              models.stream().map(model -> Form.onArrays(model, random)).toArray(Plane[]::new);
          Model expected =
              Model.ofRows(
                  9_000,
                  row ->
                      !models.get(size - 1).contains(row)
                          && models.stream().anyMatch(model -> model.contains(row)));
          compiled.assertBoth(expected.count(), "count", (Object[]) planes);
          compiled.assertBoth(expected, "keep", (Object[]) planes);
          assertEquals(0, Allocations.bytes((Runnable) compiled.direct("call", (Object) planes)));
        });
  }
}
