package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.processor.model.KernelSize;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each choice of the lowering is made where it should be, and not next door. */
class LoweringChoiceTest {
  private static final String PROGRAM =
      "@MaskProgram static Object f(Plane a, Plane b, Plane c, IntLane n, long lo, long hi) { return %s; }";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          class FWalk;     where(a).and(b).count();        where(a).and(range(lo, hi)).count()
          class FWalk;     not(a).any();                   where(a).any()
          storedCount;     where(a).andNot(b).count();     where(a).and(b).count()
          storedCount;     anyOf(a, b).count();            anyOf(a, b, range(lo, hi)).count()
          .sketch();       where(a).and(b).any();          where(a).or(b).any()
          .sketch();       where(a).and(b).count();        where(a).and(b).atLeast(lo)
          stretch(;        allOf(a, b).count();            allOf(a, b, gt(n, lo)).count()
          stretch(;        allOf(a, b).count();            allOf(a, b).keep()
          read(a).read(b); anyOf(a, b).and(c).keep();      allOf(a, b).or(c).keep()
          read(a).read(b); where(c).andNot(a).andNot(b).any(); where(c).andNot(a).and(b).any()
          .marks();        allOf(a, b).count();            range(lo, hi).xor(range(0, 9)).any()
          ForSearch;       allOf(a, b).any();              allOf(a, b).count()
          EditOutput;      where(a).andNot(b).keep();      where(a).or(b).keep()
          EditOutput;      where(a).or(range(lo, hi)).keep(); where(a).andNot(b).and(range(lo, hi)).keep()
          out.copy(;       where(a).or(b).keep();          where(a).and(b).keep()
          """)
  void isMadeOnlyWhereItPays(String mark, String firing, String other) {
    assertTrue(Compiled.of(PROGRAM.formatted(firing)).kernelSource().contains(mark), firing);
    assertFalse(Compiled.of(PROGRAM.formatted(other)).kernelSource().contains(mark), other);
  }

  @ParameterizedTest
  @ValueSource(strings = {"extends Expression", "class FCall"})
  void onlyWhatIsTooLargeIsCutUp(String mark) {
    String program = PROGRAM.formatted("where(a).xor(b).and(c).count()");
    assertTrue(Compiled.of(program, new KernelSize(200)).kernelSource().contains(mark));
    assertFalse(Compiled.of(program).kernelSource().contains(mark));
  }

  @ParameterizedTest
  @CsvSource({"Plane, p%s, 75", "IntLane, 'gt(p%s, 0)', 25"})
  void whatTheManualCallsSmallIsNotCutUp(String type, String term, int size) {
    Function<String, String> list =
        format ->
            IntStream.range(0, size).mapToObj(format::formatted).collect(Collectors.joining(", "));
    String program =
        "@MaskProgram static long f(%s) { return allOf(%s).count(); }"
            .formatted(list.apply(type + " p%s"), list.apply(term));
    assertFalse(Compiled.of(program).kernelSource().contains("new "));
  }
}
