package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;

/**
 * One terminal call whose operands are checked, in terms of the caller's variables.
 *
 * @param inputs by slot, the sets of rows that the plan still reads
 * @param ranges by slot, the ranges that it reads or is bounded by
 * @param probes how to make each of its tests
 * @param carried what the probes and the terminal read, which passes down through the walk: each
 *     parameter, in order, with its argument
 * @param lanes the terminal's lanes, which are among the parameters carried
 * @param arguments the terminal's arrays and callbacks
 * @param number the terminal's number, or anything if it has none
 * @param length the number of rows
 */
public record Job(
    Terminal terminal,
    Plan plan,
    IntFunction<Input> inputs,
    IntFunction<Range> ranges,
    Map<LaneTest, Probe> probes,
    Map<Value.Local, Value> carried,
    List<Value.Local> lanes,
    List<Value.Local> arguments,
    Value number,
    Value length) {

  /**
   * A set of rows.
   *
   * @param name what the walk calls it
   * @param operand its opened {@link Operand}
   */
  public record Input(String name, Value operand) {}

  /** The rows {@code [lo, hi)}, each a variable or a constant. */
  public record Range(Value lo, Value hi) {
    /** Returns the two ends. */
    public List<Value> ends() {
      return List.of(lo, hi);
    }
  }

  /** A way to make one test. */
  public interface Probe {
    /** Returns those of the candidates that pass, among the 64 rows from a row. */
    Value passing(Value row, Value candidates);
  }

  /** Returns the types of a terminal's arrays and callbacks. */
  public static List<Class<?>> argumentTypes(Terminal terminal) {
    return switch (terminal) {
      case KEEP_INTO, ROWS_INTO, COUNT_BY, SUM_BY -> List.of(long[].class);
      case OFFSETS_INTO -> List.of(int[].class);
      case FOR_EACH_ROW -> List.of(LongConsumer.class);
      case FOR_EACH_RUN -> List.of(RunConsumer.class);
      case COUNT_EACH -> List.of(Plane[].class, long[].class);
      case SUM_AND_COUNT_BY -> List.of(long[].class, long[].class);
      case COUNT, ANY, ALL, ALL_IN, AT_LEAST, KEEP, SUM, MIN, MAX -> List.of();
    };
  }

  /** Returns the opened operand of a PLANE leaf. */
  public Value operand(Expr plane) {
    return inputs.apply(plane.slot()).operand();
  }

  /** Returns the ends of a RANGE leaf. */
  public Range range(Expr leaf) {
    return ranges.apply(leaf.slot());
  }

  /** Returns the same terminal, within the same bounds, on one operand that has all the rows. */
  public Job on(Input rows) {
    Map<Value.Local, Value> own = new LinkedHashMap<>(carried);
    own.keySet().retainAll(lanes);
    Plan one = new Plan(new Leaves().get(Op.PLANE, 0), plan.bounds(), plan.rules());
    return new Job(
        terminal, one, slot -> rows, ranges, Map.of(), own, lanes, arguments, number, length);
  }
}
