package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** {@code MaskUnresolved} ends in the one fix that applies. */
class HintTest {
  private static final String PROGRAM =
      "@MaskProgram static long f%d(Plane a, IntLane v, int[] ints, long[] longs, double[] doubles,"
          + " List<Long> list, BitSet bits, org.roaringbitmap.RoaringBitmap bitmap) { return %s; }\n";

  private static final String MEMBERS =
      """
      static long two(int x, long y) { return 1; } static long two(long x, int y) { return 2; }
      static long lt(String s) { return 3; }
      static long mean(String s) { return 4; }
      """;

  private static final List<String[]> CASES =
      """
      a.or(a).count() | Make a mask first, as in where(plane)
      a.cuont() | Correct the name
      where(a).cuont() | Correct the name
      wehre(a).count() | Correct the name or its import
      where(b).count() | Correct the name or its import
      range(0, Integer.MOST).count() | Correct the name
      range(0, new Missing().n).count() | Correct the name or its import
      ProgramsKernels.f0() | A class's own kernels do not exist yet, so call the method itself
      gt(ints, 1).count() | Make a lane of the array, with IntLane.wrap
      where(a).sum(longs) | Make a lane of the array, with LongLane.wrap
      gt(doubles, 1.5).count() | Make a lane of the array, with DoubleLane.wrap
      where(longs).count() | Make a plane of the words, with Plane.wrap(words, length)
      where(bits).count() | Take a plane, which the caller makes once with Plane.of(bitmap, length)
      where(a).and(bitmap).count() | Take a plane, which the caller makes once with Plane.of(bitmap, length)
      range("0", 9).count() | Pass the arguments of range(long,long)
      range(ints, 9).count() | Pass the arguments of range(long,long)
      range(0, two(1, 1)).count() | Several fit equally well, so cast an argument to choose one
      allOf().aggregate(mean(v)).size() | Another method hides that of Aggregate, so write Aggregate.mean
      allOf().aggregate(countDistinct(v)).size() | Import it statically from dev.maskfuse.dsl.Aggregate
      in(v, list).count() | List the values, or pass them as an array
      lt(v, 1).count() | Another method hides that of Masks, so write Masks.lt
      """
          .lines()
          .map(line -> line.split(" \\| "))
          .toList();

  @TestFactory
  Stream<DynamicTest> eachMistakeHasItsOwnHint() {
    String programs =
        IntStream.range(0, CASES.size())
            .mapToObj(i -> PROGRAM.formatted(i, CASES.get(i)[0]))
            .collect(Collectors.joining());
    Map<Long, String> errors =
        Compiled.compile(Compiled.source(programs + MEMBERS)).errors().stream()
            .filter(error -> error.getMessage(Locale.ROOT).startsWith("[MaskUnresolved]"))
            .collect(Collectors.toMap(Diagnostic::getLineNumber, e -> e.getMessage(Locale.ROOT)));
    return IntStream.range(0, CASES.size())
        .mapToObj(
            i ->
                dynamicTest(
                    CASES.get(i)[0],
                    () ->
                        assertEquals(
                            CASES.get(i)[1] + ".",
                            hintOf(errors.getOrDefault((long) Compiled.FIRST_LINE + i, "")))));
  }

  @Test
  void aFactoryThatIsNotImported() {
    String text =
        "class Q { @dev.maskfuse.dsl.MaskProgram static long f() { return range(0, 1).count(); } }";
    String error =
        Compiled.compile(JavaFileObjects.forSourceString("Q", text))
            .errors()
            .get(0)
            .getMessage(Locale.ROOT);
    assertEquals("Import it statically from dev.maskfuse.dsl.Masks.", hintOf(error));
  }

  private static String hintOf(String message) {
    return message.replaceFirst(".* (is|does) not\\. ", "");
  }
}
