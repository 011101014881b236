package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.maskfuse.dsl.Masks;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import java.util.ArrayList;
import java.util.List;

/** The terminals that count, test or keep the whole set. */
enum SetTerminal implements TerminalCheck {
  COUNT,
  ANY,
  ALL,
  ALL_IN,
  KEEP,
  KEEP_LANE,
  KEEP_INTO;

  @Override
  public List<String> methods(ProgramText program, int i) {
    return List.of(
        switch (this) {
          case COUNT -> program.method("long", "count" + i, "", "count()");
          case ANY -> program.method("boolean", "any" + i, "", "any()");
          case ALL -> program.method("boolean", "all" + i, "", "all()");
          case ALL_IN ->
              program.method("boolean", "allIn" + i, ", long lo, long hi", "allIn(lo, hi)");
          case KEEP -> program.method("Plane", "keep" + i, "", "keep()");
          case KEEP_LANE -> program.method("BoolLane", "keepLane" + i, "", "keepLane()");
          case KEEP_INTO -> program.method("void", "keepInto" + i, ", long[] out", "keepInto(out)");
        });
  }

  @Override
  public void check(Trial trial) {
    long count = trial.expected().count();
    switch (this) {
      case COUNT -> trial.assertBoth(count, "count");
      case ANY -> trial.assertBoth(count > 0, "any");
      case ALL -> trial.assertBoth(count == trial.inputs().length, "all");
      case ALL_IN -> checkAllIn(trial);
      case KEEP -> {
        trial.assertBoth(trial.expected(), "keep");
        assertEquals(count, ((Plane) trial.call("ProgramsKernels", "keep")).count());
      }
      case KEEP_LANE -> checkKeepLane(trial);
      case KEEP_INTO -> checkKeepInto(trial);
    }
  }

  /** The direct call's nulls are held to the oracle in the module that has it. */
  private static void checkKeepLane(Trial trial) {
    BoolLane kept = (BoolLane) trial.call("ProgramsKernels", "keepLane");
    assertEquals(trial.expected(), Model.read(Masks.where(kept).keep()));
    assertEquals(
        Masks.not((BoolLane) trial.call("Programs", "keepLane")).keep(), Masks.not(kept).keep());
  }

  private static void checkAllIn(Trial trial) {
    Model expected = trial.expected();
    List<long[]> windows =
        new ArrayList<>(List.of(Samples.range(expected.length(), trial.random())));
    if (expected.count() > 0) {
      int run = 2 * trial.random().nextInt(expected.edges().size() / 2);
      long start = expected.edges().get(run);
      long end = expected.edges().get(run + 1);
      windows.add(new long[] {start, end});
      windows.add(new long[] {start, Math.min(end + 1, expected.length())});
    }
    for (long[] window : windows) {
      boolean all = expected.count(window[0], window[1]) == window[1] - window[0];
      trial.assertBoth(all, "allIn", window[0], window[1]);
    }
  }

  /** The output is the dirty array that the first operand wraps. */
  private static void checkKeepInto(Trial trial) {
    if (!trial.expected().isSmall()) {
      return;
    }
    Inputs inputs = trial.inputs();
    long[] before = inputs.models.get(0).toDirtyWords();
    long[] after = before.clone();
    long[] result = trial.expected().toWords();
    System.arraycopy(result, 0, after, 0, result.length);
    for (String className : Trial.CLASSES) {
      long[] words = before.clone();
      Object[] arguments = inputs.arguments((Object) words);
      arguments[0] = Plane.wrap(words, inputs.length);
      assertNull(trial.compiled().call(className, "keepInto" + trial.number(), arguments));
      assertArrayEquals(after, words, className);
    }
  }
}
