package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.FacetOutput;
import dev.maskfuse.runtime.kernel.Fold;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * A plan with checked operands. It is immutable, and each terminal opens the operands afresh. See
 * {@code Mask} for the contracts.
 */
public final class Call {
  private final Executable plan;
  private final Arguments arguments;

  /** What the operands give, or {@link Checks#NO_LENGTH}. */
  private final long given;

  private final long lo;
  private final long hi;

  /** Checks the operands and any facets, and intersects the bounds. */
  public Call(Executable plan, Arguments arguments, Plane[] facets) {
    this.plan = plan;
    this.arguments = arguments;
    given = arguments.check(facets);
    long from = 0;
    long to = length();
    for (int slot : plan.bounds) {
      from = Math.max(from, arguments.lo(slot));
      to = Math.min(to, arguments.hi(slot));
    }
    lo = from;
    hi = Math.max(from, to);
  }

  private Call(Call whole, long from, long to) {
    plan = whole.plan;
    arguments = whole.arguments;
    given = whole.given;
    lo = Math.max(whole.lo, from);
    hi = Math.max(lo, Math.min(whole.hi, to));
  }

  private long length() {
    return Checks.lengthOrMax(given);
  }

  /** Counts the rows. */
  public long count() {
    requireLength(plan.unbounded);
    if (plan.shape == Plan.Shape.GENERAL) {
      Frame frame = new Frame(plan, arguments, length(), lo, hi, /* sums= */ true);
      return frame.summedCount >= 0
          ? OverlapCount.count(frame)
          : CountTerminal.count(frame, Long.MAX_VALUE);
    }
    long members = plan.inputs.size() == 0 ? 0 : onlyPlane().count(lo, hi);
    boolean rest = plan.shape == Plan.Shape.RANGE || plan.shape == Plan.Shape.NOT_PLANE;
    return rest ? hi - lo - members : members;
  }

  /** Looks for {@code k} rows. */
  public boolean atLeast(long k) {
    requireLength(plan.unbounded);
    if (plan.shape == Plan.Shape.PLANE) {
      return k == 1 ? onlyPlane().any(lo, hi) : onlyPlane().atLeast(lo, hi, k);
    }
    return (plan.shape == Plan.Shape.RANGE ? hi - lo : CountTerminal.count(frame(), k)) >= k;
  }

  /** Writes the rows to a new plane. */
  public Plane keep() {
    requireLength(true);
    Frame frame = frame();
    if (plan.edit && frame.summedCount >= 0) {
      return Edit.keep(frame);
    }
    PlaneOutput output = PlaneOutput.of(given);
    new KeepTerminal(frame, output).run();
    return output.build();
  }

  /** Writes the rows to words. */
  public void keepInto(long[] words) {
    requireLength(true);
    Checks.words(words, "words", given);
    new KeepIntoTerminal(frame(), words, given).run();
  }

  /** Counts the rows in each of the facets that this call has checked. */
  public void countEach(Plane[] facets, long[] counts) {
    Checks.counts(facets, "facets", counts, "counts");
    if (facets.length > 0) {
      FacetOutput output = FacetOutput.of(facets, counts, given);
      new KeepTerminal(frame(), output).run();
      output.finish();
    }
  }

  /** Writes a page of rows. */
  public int rowsInto(long from, long[] out) {
    return pageFrom(from, hi).fill(Page.ofRows(out));
  }

  /** Writes a page of offsets. */
  public int offsetsInto(long from, int[] out) {
    return pageFrom(from, RowOutput.offsetLimit(from)).fill(Page.ofOffsets(out, from));
  }

  private Call pageFrom(long from, long limit) {
    requireLength(plan.unbounded);
    Checks.row(from, "from", length());
    return new Call(this, from, limit);
  }

  private int fill(Page page) {
    forEachWord(page);
    return page.size;
  }

  /** Passes on each row. */
  public void forEachRow(LongConsumer action) {
    requireLength(plan.unbounded);
    Objects.requireNonNull(action, "action");
    forEachWord((row, word) -> RowOutput.forEach(action, row, word));
  }

  /** Passes on each maximal run. */
  public void forEachRun(RunConsumer action) {
    requireLength(plan.unbounded);
    RunTerminal.forEachRun(frame(), Objects.requireNonNull(action, "action"));
  }

  /** Returns the final state of a fold over a lane, whose nulls the mask has left out. */
  public long fold(Fold fold, ValueLane lane) {
    Folder folder = new Folder(fold, lane);
    forEachWord(folder);
    return folder.finish();
  }

  /** Passes on each word of the rows, in order. */
  public void forEachWord(WordTerminal.Action action) {
    new WordTerminal(frame(), action).run();
  }

  private void requireLength(boolean needed) {
    if (needed) {
      Checks.requireLength(given);
    }
  }

  private Operand onlyPlane() {
    return plan.inputs.open(0, arguments, length());
  }

  private Frame frame() {
    return new Frame(plan, arguments, length(), lo, hi, /* sums= */ false);
  }
}
