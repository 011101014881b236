package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.parallel.Extents;
import dev.maskfuse.runtime.parallel.Parallel;
import dev.maskfuse.testing.Model;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.ForkJoinPool;

/** The terminals that {@link Parallel} joins, each on a program within the bounds of an extent. */
enum ParallelTerminal implements TerminalCheck {
  COUNT(SetTerminal.COUNT),
  ANY(SetTerminal.ANY),
  ALL(SetTerminal.ALL_IN),
  KEEP(SetTerminal.KEEP),
  SUM(AggregateTerminal.SUM),
  MIN(AggregateTerminal.MIN),
  MAX(AggregateTerminal.MAX),
  GROUP(AggregateTerminal.GROUP);

  private static final Parallel THREADS = Parallel.on(new ForkJoinPool(2), 3);

  @SuppressWarnings("ImmutableEnumChecker") // It is a constant of another enum.
  private final TerminalCheck alone;

  ParallelTerminal(TerminalCheck alone) {
    this.alone = alone;
  }

  static List<ParallelTerminal> onSets() {
    return List.of(COUNT, ANY, ALL, KEEP);
  }

  @Override
  public List<String> methods(ProgramText program, int i) {
    ProgramText inExtent =
        (type, name, more, terminal) ->
            program.method(
                type,
                "part" + i,
                ", long lo, long hi" + (this == ALL ? "" : more),
                this == ALL ? terminal : "and(range(lo, hi))." + terminal);
    return alone.methods(inExtent, i);
  }

  @Override
  public void check(Trial trial) {
    Trial.CLASSES.forEach(className -> check(trial, new Part(trial, className)));
  }

  private void check(Trial trial, Part part) {
    Model rows = trial.expected();
    long length = rows.length();
    switch (this) {
      case COUNT -> assertEquals(rows.count(), THREADS.count(length, part.of(Long.class)));
      case ANY -> assertEquals(rows.count() > 0, THREADS.any(length, part.of(Boolean.class)));
      case ALL -> assertEquals(rows.count() == length, THREADS.all(length, part.of(Boolean.class)));
      case KEEP -> assertEquals(rows, Model.read(THREADS.keep(length, part.of(Plane.class))));
      case GROUP ->
          AggregateTerminal.checkGroups(trial, (sums, counts) -> group(part, length, sums, counts));
      case SUM, MIN, MAX -> {
        Object answer = ((AggregateTerminal) alone).answer(trial);
        if (answer == ArithmeticException.class) {
          assertThrows(ArithmeticException.class, () -> fold(part, length));
        } else {
          assertEquals(answer, fold(part, length));
        }
      }
    }
  }

  private Object fold(Part part, long length) {
    int lane = AggregateTerminal.lane(part.trial.number());
    if (this == SUM) {
      return lane == 3
          ? (Object) THREADS.sumDouble(length, part.of(Double.class))
          : (Object) THREADS.sum(length, part.of(Long.class));
    } else if (lane == 1) {
      Extents.Query<OptionalInt> query = part.of(OptionalInt.class);
      return this == MIN ? THREADS.minInt(length, query) : THREADS.maxInt(length, query);
    } else if (lane == 2) {
      Extents.Query<OptionalLong> query = part.of(OptionalLong.class);
      return this == MIN ? THREADS.minLong(length, query) : THREADS.maxLong(length, query);
    }
    Extents.Query<OptionalDouble> query = part.of(OptionalDouble.class);
    return this == MIN ? THREADS.minDouble(length, query) : THREADS.maxDouble(length, query);
  }

  private static void group(Part part, long length, long[] sums, long[] counts) {
    switch (AggregateTerminal.grouping(part.trial.number())) {
      case 0 -> THREADS.countBy(length, counts, (lo, hi, own) -> part.call(lo, hi, null, own));
      case 1 -> THREADS.sumBy(length, sums, (lo, hi, own) -> part.call(lo, hi, own, null));
      default -> THREADS.sumBy(length, sums, counts, (lo, hi, a, b) -> part.call(lo, hi, a, b));
    }
  }

  /** The direct call or the kernel for one extent. */
  private record Part(Trial trial, String className) {
    <T> Extents.Query<T> of(Class<T> type) {
      return (lo, hi) -> type.cast(call(lo, hi));
    }

    Object call(Object... more) {
      Object result = trial.call(className, "part", more);
      if (result instanceof RuntimeException thrown) {
        throw thrown;
      }
      return result;
    }
  }

  @Override
  public String toString() {
    return "parallel " + name();
  }
}
