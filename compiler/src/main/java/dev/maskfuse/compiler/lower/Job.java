package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.compiler.plan.Split;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Search;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * One terminal call whose operands are checked, in terms of the caller's variables.
 *
 * @param plan the part of the plan that the walk evaluates; see {@link Split}
 * @param inputs by slot, the sets of rows that the plan still reads
 * @param ranges by slot, the ranges that it reads or is bounded by
 * @param sieve its {@link Sieve}, if the plan has that leaf
 * @param lanes the terminal's lanes
 * @param arguments the terminal's arrays and callbacks, or its collector
 * @param number the terminal's number, or anything if it has none
 * @param length the number of rows
 */
public record Job(
    Terminal terminal,
    Plan plan,
    IntFunction<Input> inputs,
    IntFunction<Range> ranges,
    Optional<Value.Local> sieve,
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

  /** Returns the variables that pass down through the walk under their own names. */
  List<Value.Local> carried() {
    return Stream.concat(sieve.stream(), lanes.stream()).distinct().toList();
  }

  /**
   * Returns the types of a terminal's arrays, callbacks or collector, given whether its values are
   * doubles.
   */
  public static List<Class<?>> argumentTypes(Terminal terminal, boolean doubles) {
    Class<?> sums = doubles ? double[].class : long[].class;
    return switch (terminal) {
      case KEEP_INTO, ROWS_INTO, COUNT_BY -> List.of(long[].class);
      case SUM_BY -> List.of(sums);
      case AGGREGATE -> List.of(Aggregator.class);
      case LARGEST_INTO, SMALLEST_INTO, LAST_ROWS_INTO -> List.of(Search.class);
      case OFFSETS_INTO -> List.of(int[].class);
      case FOR_EACH_ROW -> List.of(LongConsumer.class);
      case FOR_EACH_RUN -> List.of(RunConsumer.class);
      case COUNT_EACH -> List.of(Plane[].class, long[].class);
      case SUM_AND_COUNT_BY -> List.of(sums, long[].class);
      case COUNT, ANY, ALL, ALL_IN, AT_LEAST, KEEP, SUM, MIN, MAX, CURSOR -> List.of();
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

  /**
   * Returns the same terminal, within the same bounds, on one operand that has all the candidates.
   */
  public Job on(Input rows) {
    Expr operand = new Leaves().get(Op.PLANE, 0);
    Expr all = sieve.isPresent() ? Expr.of(Op.AND, operand, Expr.SIEVE) : operand;
    Plan one = new Plan(all, plan.bounds(), plan.rules());
    return new Job(terminal, one, slot -> rows, ranges, sieve, lanes, arguments, number, length);
  }
}
