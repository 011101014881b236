package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.atLeastOf;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.cache.Binding;
import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Seeds;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a mask gets a kernel, and which masks share one. */
@ExtendWith(FreshPlans.class)
class TieringTest {
  private static final int ROWS = 1 << 22;
  private static final String COMPILED = "count is compiled";

  private final Random random = new Random(1);
  private final Plane a = dense();
  private final Plane b = dense();
  private final Plane c = dense();

  private Plane dense() {
    return Plane.of(random.longs(ROWS / 64).toArray(), ROWS);
  }

  private static boolean isCompiled(Mask mask) {
    return mask.explain().contains(COMPILED);
  }

  /** Returns how many counts, each of a new mask, it takes to get a kernel, up to a limit. */
  private static int callsUntilCompiled(Supplier<Mask> masks, int limit) {
    long expected = masks.get().count();
    int calls = 1;
    for (; calls < limit && !isCompiled(masks.get()); calls++) {
      assertEquals(expected, masks.get().count());
    }
    return calls;
  }

  @Test
  void aShapeIsCompiledByItsWorkAndNotByItsCalls() {
    Modes.in(
        Mode.AUTO,
        () -> {
          assertEquals(2_000, callsUntilCompiled(() -> where(a).xor(b).and(range(0, 64)), 2_000));
          int calls = callsUntilCompiled(() -> where(a).xor(b), 2_000);
          assertTrue(100 < calls && calls < 2_000, calls + " calls");
        });
  }

  @Test
  @Tag("large")
  void neverAndAlwaysAreObeyed() {
    Modes.in(
        Mode.NEVER, () -> assertEquals(2_000, callsUntilCompiled(() -> where(a).xor(b), 2_000)));
    Modes.in(Mode.ALWAYS, () -> assertEquals(1, callsUntilCompiled(() -> where(a).xor(b), 2)));
  }

  @Test
  @Tag("large")
  void filtersThatAreAskedOnceNeverPayThoughTheyShareAShape() {
    Modes.in(
        Mode.AUTO,
        () -> {
          Mask mask = where(a);
          for (int spelling = 0; spelling < 2_000; spelling++) {
            mask = where(a).xor(b);
            for (int bit = 0; bit < 11; bit++) {
              mask = (spelling >> bit & 1) == 0 ? anyOf(mask) : allOf(mask);
            }
            assertTrue(mask.count() > 0);
          }
          assertFalse(isCompiled(mask));
        });
  }

  @Test
  void otherOrdersAndOtherLiteralsShareAKernel() {
    IntLane lane = IntLane.wrap(new int[ROWS]);
    Modes.in(Mode.ALWAYS, anyOf(a, b).andNot(c).and(gt(lane, 5)).and(range(1, 9))::count);
    Mask same = range(7, 800).and(not(a)).and(lt(lane, 3)).and(where(c).or(b));
    Mask other = range(7, 800).and(not(a)).and(lt(lane, 3)).and(where(c).xor(b));
    Modes.in(Mode.NEVER, () -> assertTrue(same.count() > other.count()));
    assertTrue(isCompiled(same));
    assertFalse(isCompiled(other));
  }

  @ParameterizedTest
  @CsvSource({"16, false", "17, true", "500, true"})
  void manyPlanesOrRangesUnderOneOperatorAreOneOperand(int size, boolean grouped) {
    for (IntFunction<Mask> part :
        List.<IntFunction<Mask>>of(
            i -> where(Plane.builder(ROWS).add(i).build()), i -> range(i, i + 1))) {
      Mask mask = IntStream.range(0, size).mapToObj(part).reduce(Mask::or).orElseThrow().xor(a);
      Modes.in(Mode.ALWAYS, mask::count);
      assertTrue(isCompiled(mask));
      assertEquals(grouped, mask.explain().contains("Region group1"));
    }
  }

  @Test
  void explainShowsTheKernelInTheMasksOwnNames() {
    Mask mask = not(a).and(b);
    Modes.in(Mode.ALWAYS, mask::any);
    Modes.in(Mode.ALWAYS, () -> mask.sum(IntLane.wrap(new int[ROWS])));
    String text = mask.explain();
    assertTrue(text.contains("Kernel:    any is compiled:\n\n// Starts the walk"), text);
    assertTrue(text.contains("\n    rows[i] = plane2") && text.contains("& ~plane1"), text);
    assertTrue(text.contains("sum is compiled") && text.contains("(IntLane) given[0]"), text);
  }

  @Test
  void explainShowsAKernelOnceThoughATerminalAddedToTheMask() {
    IntLane lane = IntLane.wrap(new int[9]);
    Mask mask = lt(lane, 5);
    Modes.in(Mode.ALWAYS, () -> assertEquals(9, mask.count() + mask.sum(lane)));
    assertEquals(1, mask.explain().lines().filter(line -> line.contains(COMPILED)).count());
  }

  @ParameterizedTest
  @ValueSource(ints = {301, 60_001})
  @Timeout(20)
  void whatIsTooLargeStaysInTheInterpreterAndSaysSo(int planes) {
    Mask mask =
        IntStream.range(0, Math.max(301, Seeds.share(planes) | 1))
            .mapToObj(i -> where(Plane.builder(9).add(i % 2).build()))
            .reduce(Mask::xor)
            .orElseThrow();
    Modes.in(Mode.ALWAYS, () -> assertEquals(1, mask.count()));
    assertTrue(
        mask.explain()
            .endsWith(
                "count stays in the interpreter: its kernel would be too large for the JIT compiler"));
  }

  @Test
  void aKernelInUseOutlivesAFloodOfShapesAndAnIdleOneDoesNot() {
    Mask used = where(a).xor(b).and(range(0, 9));
    Mask idle = where(a).and(b).and(range(0, 9));
    Modes.in(Mode.ALWAYS, () -> assertTrue(used.count() + idle.count() > 0));
    Modes.in(
        Mode.AUTO,
        () -> {
          for (int shape = 0; shape < 6_000; shape++) {
            ManyShapes.check(shape);
            assertTrue(used.any() && used.count() > 0);
          }
        });
    assertTrue(isCompiled(used));
    assertFalse(isCompiled(idle));
  }

  @Test
  @Tag("large")
  void aQuorumTakesTheRoomOfItsNetworkAndNotOfItsSpelling() {
    List<Mask> ranges = IntStream.range(0, 250).mapToObj(i -> range(i, 999)).toList();
    IntFunction<Binding> plan = k -> atLeastOf(k, ranges).call().binding();
    Binding first = plan.apply(100);
    assertSame(first, plan.apply(100));
    IntStream.range(101, 131).forEach(k -> assertNotSame(first, plan.apply(k)));
    assertNotSame(first, plan.apply(100));
  }

  @Test
  void theCacheHoldsNoOperand() {
    WeakReference<Plane> plane = countAndForget();
    System.gc();
    assertNull(plane.get());
  }

  private WeakReference<Plane> countAndForget() {
    Plane plane = dense();
    Modes.in(Mode.ALWAYS, allOf(plane, a, b)::count);
    return new WeakReference<>(plane);
  }
}
