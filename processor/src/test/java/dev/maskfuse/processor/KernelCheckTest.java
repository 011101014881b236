package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.Masks;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Overstated;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kernels refuse what direct calls refuse, and allocate nothing. */
class KernelCheckTest {
  private static final Plane TEN = Plane.full(10);
  private static final Compiled COMPILED =
      Compiled.of(
          """
          @MaskProgram static long count(Plane open, Plane gone, long from, long to) {
            return range(from, to).and(open).andNot(gone).count();
          }
          @MaskProgram static boolean any(Plane open, Plane gone, long from, long to) {
            return range(from, to).xor(open).and(gone).any();
          }
          @MaskProgram static boolean all(Plane open, Plane gone, long from, long to) {
            return anyOf(open, not(gone), not(range(from, to))).all();
          }
          @MaskProgram static long folded(Plane open, Plane gone, long from, long to) {
            return allOf(open, gone, range(from, to), anyOf()).count();
          }
          @MaskProgram static Plane keep(Plane open, Plane gone, long from, long to) {
            return range(from, to).and(open).andNot(gone).keep();
          }
          @MaskProgram static void keepInto(Plane open, long from, long to, long[] out) {
            range(from, to).and(open).keepInto(out);
          }
          @MaskProgram static long order(Plane unused, Plane open, int divisor) {
            Mask ignored = where(unused);
            return where(open).and(range(0, 10 / divisor)).count();
          }
          @MaskProgram static long rangeCount(Plane a, long to) { return range(3, to).and(a).count(); }
          @MaskProgram static boolean rangeAny(Plane a, long to) { return range(3, to).and(a).any(); }
          @MaskProgram static long bare(long to) { return range(3, to).count(); }
          static Runnable call(String name, Plane a, Plane b) {
            return switch (name) {
              case "count" -> () -> ProgramsKernels.count(a, b, 3, 290_000);
              case "any" -> () -> ProgramsKernels.any(a, b, 3, 290_000);
              case "all" -> () -> ProgramsKernels.all(a, b, 3, 290_000);
              case "rangeCount" -> () -> ProgramsKernels.rangeCount(a, 290_000);
              case "rangeAny" -> () -> ProgramsKernels.rangeAny(a, 290_000);
              case "bare" -> () -> ProgramsKernels.bare(290_000);
              default -> () -> ProgramsKernels.keep(a, b, 3, 290_000);
            };
          }
          """);

  @ParameterizedTest
  @ValueSource(strings = {"count", "any", "all", "folded", "keep"})
  void refusesBadArgumentsByName(String name) {
    assertRefused(NullPointerException.class, "gone", name, TEN, null, 0, 11);
    assertRefused(
        IllegalArgumentException.class,
        "open has 10 rows and gone has 11",
        name,
        TEN,
        Plane.empty(11),
        0,
        12);
    assertRefused(
        IndexOutOfBoundsException.class,
        "[-1, 5) breaks 0 <= from <= to <= 10",
        name,
        TEN,
        TEN,
        -1,
        5);
    assertRefused(IndexOutOfBoundsException.class, "[6, 5)", name, TEN, TEN, 6, 5);
    assertRefused(IndexOutOfBoundsException.class, "[6, 11)", name, TEN, TEN, 6, 11);
  }

  @Test
  void checksBeforeItWrites() {
    long[] words = {42};
    assertRefused(IndexOutOfBoundsException.class, "[0, 11)", "keepInto", TEN, 0, 11, words);
    assertRefused(
        IllegalArgumentException.class, "out has 1", "keepInto", Plane.full(65), 0, 9, words);
    assertRefused(NullPointerException.class, "out", "keepInto", TEN, 0, 9, null);
    assertEquals(42, words[0]);
  }

  @Test
  void failsInTheOrderOfTheSource() {
    COMPILED.assertBoth(NullPointerException.class, "order", null, TEN, 0);
    COMPILED.assertBoth(NullPointerException.class, "order", TEN, null, 0);
    COMPILED.assertBoth(ArithmeticException.class, "order", TEN, TEN, 0);
    COMPILED.assertBoth(5L, "order", Plane.empty(3), TEN, 2);
  }

  private static void assertRefused(Class<?> type, String text, String name, Object... arguments) {
    COMPILED.assertBoth(type, name, arguments);
    String message = ((Exception) COMPILED.kernel(name, arguments)).getMessage();
    assertTrue(message.contains(text), message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "any", "all", "rangeCount", "rangeAny", "bare"})
  void allocatesNothing(String name) {
    for (Form first : List.of(Form.BUILT, Form.WRAPPED)) {
      for (Form second : List.of(Form.BUILT, Form.WRAPPED)) {
        assertEquals(0, bytesAllocated(name, first, second));
      }
    }
  }

  @Test
  void keepCopiesOnlyWhatARangeChanges() {
    Plane plane = Plane.of(new Random(1).longs(500_000).toArray(), 32_000_000);
    Compiled edit =
        Compiled.of(
            "@MaskProgram static Plane add(Plane a, long row) { return where(a).or(range(row, row + 99)).keep(); }");
    Allocations.assertBelow(100_000, () -> edit.kernel("add", plane, 7_000_000L));
    assertEquals(
        Masks.where(plane)
            .or(Plane.builder(plane.length()).addRun(7_000_000, 7_000_099).build())
            .keep(),
        edit.kernel("add", plane, 7_000_000L));
  }

  @Test
  void theCounterSeesKeep() {
    assertTrue(bytesAllocated("keep", Form.BUILT, Form.WRAPPED) > 1_000);
  }

  /** The second plane lies within the first, so that no search can stop early. */
  private static long bytesAllocated(String name, Form first, Form second) {
    Plane a = first.make(Model.ofRows(300_000, row -> row % (row < 99_000 ? 2 : 500) == 0));
    Plane b =
        second.make(
            Model.ofRows(
                300_000, row -> row % (row < 99_000 ? 6 : 1_000) == 0 && row > 3 && row < 290_000));
    Runnable call = (Runnable) COMPILED.direct("call", name, a, b);
    return Allocations.bytes(call);
  }

  /** The planes claim more words than they have, so reading on past the first tile would throw. */
  @Test
  void searchesStopAtTheFirstAnswer() {
    Plane ones = Overstated.plane(-1L);
    Plane zeros = Overstated.plane(0);
    COMPILED.assertBoth(true, "any", zeros, ones, 3, 4);
    COMPILED.assertBoth(false, "all", zeros, ones, 3, 4);
    COMPILED.assertBoth(true, "rangeAny", ones, ones.length());
    COMPILED.assertBoth(ArrayIndexOutOfBoundsException.class, "any", zeros, zeros, 3, 4);
  }

  /** Reading the wrapped operand anywhere but where the other has rows would throw. */
  @Test
  void readsNothingThatTheBoundsOrTheSummariesDecide() {
    Plane zeros = Overstated.plane(0);
    Plane early = Plane.builder(zeros.length()).addRun(5, 105).build();
    COMPILED.assertBoth(100L, "count", early, zeros, 0, zeros.length());
    COMPILED.assertBoth(4_000L, "count", Overstated.plane(-1L), zeros, 96, 4_096);
  }
}
