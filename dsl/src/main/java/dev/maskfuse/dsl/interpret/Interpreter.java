package dev.maskfuse.dsl.interpret;

import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.FacetOutput;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.RowOutput;
import dev.maskfuse.runtime.kernel.RunOutput;
import dev.maskfuse.runtime.kernel.Search;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs one terminal on checked and opened operands. */
public final class Interpreter {
  private final Tables tables;
  private final Operand[] inputs;
  private final long[] ends;
  private final @Nullable Sieve sieve;
  private final long length;
  private final Batch batch;
  private @Nullable Evaluator evaluator;

  /** Takes the operands of a canonical plan by their numbers. The last two ends are the bounds. */
  public Interpreter(
      Tables tables,
      Operand[] inputs,
      long[] ends,
      @Nullable Sieve sieve,
      long length,
      Batch batch) {
    this.batch = batch;
    this.tables = tables;
    this.inputs = inputs;
    this.ends = ends;
    this.sieve = sieve;
    this.length = length;
  }

  /** Borrows the memory for a terminal. The last two ends are the bounds. */
  public static Batch borrow(Terminal terminal, long[] ends) {
    long lo = ends[ends.length - 2];
    long hi = ends[ends.length - 1];
    return terminal.searches() ? Batch.borrowForSearch(lo, hi) : Batch.borrow(lo, hi);
  }

  /**
   * Returns the steps that it has taken, each of about a nanosecond, of which a kernel saves some.
   */
  public long work() {
    return evaluator == null ? 0 : evaluator.work;
  }

  private Evaluator rows() {
    evaluator = new Evaluator(tables, inputs, ends, sieve, length, batch);
    return evaluator;
  }

  /**
   * Returns the result of a terminal, or anything if it has none. Its lanes come first. A search
   * takes just one window.
   */
  public Object run(Terminal terminal, long number, Object[] given) {
    return switch (terminal) {
      case COUNT -> count();
      case ANY, AT_LEAST -> atLeast(terminal == Terminal.ANY ? 1 : number);
      case KEEP -> {
        PlaneOutput output = PlaneOutput.of(length);
        new KeepWalk(rows(), output).run();
        yield output.build();
      }
      case COUNT_EACH -> {
        FacetOutput output = FacetOutput.of((Plane[]) given[0], (long[]) given[1], length);
        new KeepWalk(rows(), output).run();
        output.finish();
        yield output;
      }
      case KEEP_INTO -> {
        new KeepIntoWalk(rows(), (long[]) given[0], length).run();
        yield given[0];
      }
      case ROWS_INTO -> rowsInto((long[]) given[0]);
      case OFFSETS_INTO -> offsetsInto(number, (int[]) given[0]);
      case FOR_EACH_ROW -> forEachRow((LongConsumer) given[0]);
      case FOR_EACH_RUN -> forEachRun((RunConsumer) given[0]);
      case SUM, MIN, MAX, COUNT_BY, SUM_BY, SUM_AND_COUNT_BY ->
          LaneWalk.result(terminal, rows(), given);
      case AGGREGATE -> LaneWalk.collect(rows(), (Aggregator) given[0]).finish();
      case LARGEST_INTO, SMALLEST_INTO, LAST_ROWS_INTO ->
          LaneWalk.collect(rows(), (Search) given[0]);
      case CURSOR -> throw new AssertionError("A cursor has no walk");
      case ALL, ALL_IN -> throw new AssertionError("A mask asks for any row that it lacks");
    };
  }

  private long count() {
    if (tables.form == Plan.Form.GENERAL) {
      return CountWalk.count(rows(), Long.MAX_VALUE);
    }
    long members = inputs.length == 0 ? 0 : inputs[0].count(ends[0], ends[1]);
    boolean rest = tables.form == Plan.Form.RANGE || tables.form == Plan.Form.NOT_PLANE;
    return rest ? ends[1] - ends[0] - members : members;
  }

  private boolean atLeast(long k) {
    return tables.form == Plan.Form.PLANE
        ? inputs[0].atLeast(ends[0], ends[1], k)
        : CountWalk.count(rows(), k) >= k;
  }

  private int rowsInto(long[] out) {
    return (int)
        OrderedWalk.runs(
            rows(),
            0,
            out.length,
            (size, row, word) -> RowOutput.addRows(out, (int) size, row, word),
            (size, start, end) -> RowOutput.addRun(out, (int) size, start, end));
  }

  private int offsetsInto(long from, int[] out) {
    return (int)
        OrderedWalk.runs(
            rows(),
            0,
            out.length,
            (size, row, word) -> RowOutput.addOffsets(out, (int) size, from, row, word),
            (size, start, end) -> RowOutput.addOffsetRun(out, (int) size, from, start, end));
  }

  private long forEachRow(LongConsumer action) {
    new EachRowWalk(rows(), action).run();
    return 0;
  }

  private long forEachRun(RunConsumer action) {
    long last =
        OrderedWalk.runs(
            rows(),
            RunOutput.NONE,
            OrderedWalk.NEVER,
            (pending, row, word) -> RunOutput.addWord(pending, action, row, word),
            (pending, start, end) -> RunOutput.addRun(pending, action, start, end));
    RunOutput.finish(last, action);
    return last;
  }
}
