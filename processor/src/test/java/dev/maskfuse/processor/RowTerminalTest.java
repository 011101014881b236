package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Overstated;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks and the costs of the row terminals, and of arrays of planes. */
class RowTerminalTest {
  private static final Plane TEN = Plane.full(10);
  private static final Plane[] NONE = {};
  private static final Compiled COMPILED =
      Compiled.of(
          RowTerminals.methods(
                  text("Plane a, Plane b, long hi", "range(0, hi).and(a).andNot(b)"), "")
              + RowTerminals.methods(
                  text("Plane[] p, long hi", "allOf(p).xor(range(0, hi))"), "Open")
              + RowTerminals.methods(text("long hi", "range(3, hi)"), "Bare")
              + """
              @MaskProgram static long any(Plane... p) { return anyOf(p).count(); }
              @MaskProgram static long all(List<? extends Plane> p) { return allOf(p).count(); }
              @MaskProgram static boolean every(Set<Plane> p) { return allOf(p).all(); }
              @MaskProgram static Plane keep(Plane[] p, long hi) { return anyOf(p).or(range(0, hi)).keep(); }
              @MaskProgram static long both(Plane[] p, Collection<Plane> q, int n) {
                return allOf(p).andNot(anyOf(q)).and(range(0, 10 / n)).count();
              }
              static Runnable call(Plane a, Plane b) {
                long[] rows = new long[200_000];
                int[] offsets = new int[200_000];
                java.util.function.LongConsumer onRow = row -> rows[0]++;
                RunConsumer onRun = (start, end) -> rows[0]++;
                return () -> {
                  ProgramsKernels.atLeast(a, b, 290_000, 200_000);
                  ProgramsKernels.rowsInto(a, b, 290_000, 3, rows);
                  ProgramsKernels.offsetsInto(a, b, 290_000, 3, offsets);
                  ProgramsKernels.forEachRow(a, b, 290_000, onRow);
                  ProgramsKernels.forEachRun(a, b, 290_000, onRun);
                };
              }
              """);

  private static ProgramText text(String parameters, String mask) {
    return ProgramText.of(parameters, "", mask);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rowsInto", "offsetsInto"})
  void checksOperandsThenRangesThenTheFirstRowThenTheArray(String name) {
    COMPILED.assertBoth(IllegalArgumentException.class, name, TEN, Plane.full(9), 11, 11, null);
    assertTrue(COMPILED.kernel(name, TEN, TEN, 11, 11, null).toString().contains("[0, 11)"));
    COMPILED.assertBoth(IndexOutOfBoundsException.class, name, TEN, TEN, 10, 11, null);
    COMPILED.assertBoth(IndexOutOfBoundsException.class, name, TEN, TEN, 10, -1, null);
    COMPILED.assertBoth(NullPointerException.class, name, TEN, TEN, 10, 10, null);
    COMPILED.assertBoth(IllegalStateException.class, name + "Open", NONE, 10, -1, null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"forEachRow", "forEachRun"})
  void refusesANullActionLastEvenWithoutRows(String name) {
    COMPILED.assertBoth(IndexOutOfBoundsException.class, name, TEN, TEN, 11, null);
    COMPILED.assertBoth(NullPointerException.class, name, TEN, TEN, 10, null);
  }

  @Test
  void atLeastChecksBeforeItAnswers() {
    COMPILED.assertBoth(IndexOutOfBoundsException.class, "atLeast", TEN, TEN, 11, 0);
    COMPILED.assertBoth(IllegalStateException.class, "atLeastOpen", NONE, 5, 0);
  }

  @Test
  void facetsAreCheckedAndGiveTheLength() {
    Plane[] facets = {TEN};
    long[] counts = {42};
    COMPILED.assertBoth(
        NullPointerException.class, "countEach", TEN, TEN, 11, new Plane[1], counts);
    COMPILED.assertBoth(
        IllegalArgumentException.class,
        "countEach",
        Plane.full(9),
        Plane.full(9),
        11,
        facets,
        counts);
    COMPILED.assertBoth(IndexOutOfBoundsException.class, "countEachBare", 11, facets, null);
    COMPILED.assertBoth(IllegalArgumentException.class, "countEachBare", 10, facets, new long[0]);
    assertEquals(42, counts[0]);
    COMPILED.assertBoth(null, "countEachOpen", NONE, 3, NONE, new long[0]);
    COMPILED.assertBoth(null, "countEachOpen", NONE, 3, facets, counts);
    assertEquals(7, counts[0]);
  }

  @Test
  void aBareRangeNeedsNoLength() {
    Model rows = Model.of(Plane.MAX_LENGTH, 3, 3_000_000_000L);
    Function<Object[], Object[]> arguments =
        more -> Stream.concat(Stream.of(3_000_000_000L), Stream.of(more)).toArray();
    Seeds.forEach(
        3, random -> new RowTerminals(COMPILED, "Bare", arguments, rows, random).check(List.of()));
  }

  @Test
  void emptyArraysGiveNoLength() {
    COMPILED.assertBoth(0L, "any", (Object) NONE);
    COMPILED.assertBoth(IllegalStateException.class, "all", List.of());
    COMPILED.assertBoth(true, "every", Set.of());
    COMPILED.assertBoth(IllegalStateException.class, "keep", NONE, 5);
    COMPILED.assertBoth(IndexOutOfBoundsException.class, "keep", NONE, -1);
    COMPILED.assertBoth(5L, "both", NONE, List.of(), 2);
    COMPILED.assertBoth(IndexOutOfBoundsException.class, "both", NONE, List.of(Plane.full(4)), 2);
  }

  @Test
  void everyElementIsChecked() {
    COMPILED.assertBoth(NullPointerException.class, "any", (Object) null);
    COMPILED.assertBoth(NullPointerException.class, "both", new Plane[] {TEN, null}, List.of(), 0);
    COMPILED.assertBoth(NullPointerException.class, "both", NONE, null, 0);
    COMPILED.assertBoth(NullPointerException.class, "both", NONE, Arrays.asList(TEN, null), 0);
    COMPILED.assertBoth(IllegalArgumentException.class, "all", List.of(TEN, Plane.full(9)));
    COMPILED.assertBoth(
        IllegalArgumentException.class, "both", new Plane[] {TEN}, List.of(Plane.full(9)), 2);
  }

  /** The planes claim more words than they have, so reading on past the first tile would throw. */
  @Test
  void pagesAndAtLeastStopEarly() {
    Plane odd = Overstated.plane(0xAAAA_AAAA_AAAA_AAAAL);
    Plane zeros = Overstated.plane(0);
    long hi = odd.length();
    assertEquals(true, COMPILED.kernel("atLeast", odd, zeros, hi, 2_048));
    assertEquals(2_048, COMPILED.kernel("rowsInto", odd, zeros, hi, 0, new long[2_048]));
    assertEquals(2_048, COMPILED.kernel("offsetsInto", odd, zeros, hi, 0, new int[2_048]));
    assertInstanceOf(
        ArrayIndexOutOfBoundsException.class, COMPILED.kernel("atLeast", odd, zeros, hi, 2_049));
  }

  /** Reading on in the wrapped plane would throw: the other's summaries decide the later tiles. */
  @Test
  void runsComeFromSummaries() {
    Plane zeros = Overstated.plane(0);
    Compiled compiled =
        Compiled.of(
            text("Plane a, Plane b", "anyOf(a, b).and(range(0, 200 * 4_096))")
                .method("void", "runs", ", RunConsumer c", "forEachRun(c)"));
    List<Long> edges = new ArrayList<>();
    RunConsumer action = (start, end) -> edges.addAll(List.of(start, end));
    Plane late = Plane.builder(zeros.length()).addRun(70, zeros.length()).build();
    assertNull(compiled.kernel("runs", late, zeros, action));
    assertEquals(List.of(70L, 200L * 4_096), edges);
  }

  @ParameterizedTest
  @EnumSource(names = {"BUILT", "WRAPPED"})
  void allocatesNothing(Form form) {
    Plane a = form.make(Model.ofRows(300_000, row -> row % (row < 99_000 ? 2 : 500) == 0));
    Plane b = form.make(Model.ofRows(300_000, row -> row % (row < 99_000 ? 6 : 1_000) == 0));
    assertEquals(0, Allocations.bytes((Runnable) COMPILED.direct("call", a, b)));
  }
}
