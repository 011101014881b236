package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Fold;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.PlaneOutput;

/** A program with checked operands, ready for one terminal. See {@code Mask} for the contracts. */
public final class Call {
  private final Executable plan;
  private final Bindings bindings;
  private final long length;
  private final long lo;
  private final long hi;

  /** Checks the operands and intersects the bounds. */
  public Call(Executable plan, Bindings bindings) {
    this.plan = plan;
    this.bindings = bindings;
    length = bindings.check();
    long from = 0;
    long to = length;
    for (int slot : plan.bounds) {
      from = Math.max(from, bindings.lo(slot));
      to = Math.min(to, bindings.hi(slot));
    }
    lo = from;
    hi = Math.max(from, to);
  }

  /** Counts the rows. */
  public long count() {
    requireLength(plan.unbounded);
    return switch (plan.shape) {
      case EMPTY -> 0;
      case RANGE -> hi - lo;
      case PLANE -> onlyPlane().count(lo, hi);
      case NOT_PLANE -> hi - lo - onlyPlane().count(lo, hi);
      case GENERAL -> countGeneral();
    };
  }

  private long countGeneral() {
    Executable.Sum sum = plan.sum;
    if (sum == null) {
      return walk(new CountTerminal()).count;
    }
    long count = 0;
    for (int slot : sum.planes) {
      Operand plane = bindings.open(slot);
      if (plane.root().counted() == 0) {
        return walk(new CountTerminal()).count;
      }
      count += plane.storedCount(lo, hi);
    }
    Frame frame = new Frame(sum.rows, bindings, length);
    OverlapTerminal excess = new OverlapTerminal(frame, sum, lo, hi);
    new Walk(frame, sum.rows, sum.rows, lo, hi, excess).run();
    count += excess.count;
    return sum.complemented ? hi - lo - count : count;
  }

  /** Looks for a row. */
  public boolean any() {
    requireLength(plan.unbounded);
    return switch (plan.shape) {
      case EMPTY -> false;
      case RANGE -> lo < hi;
      case PLANE -> onlyPlane().any(lo, hi);
      case NOT_PLANE, GENERAL -> walk(new AnyTerminal()).done;
    };
  }

  /** Writes the rows to a new plane. */
  public Plane keep() {
    requireLength(true);
    PlaneOutput output = PlaneOutput.of(length);
    walk(new KeepTerminal(output));
    return output.build();
  }

  /** Writes the rows to words. */
  public void keepInto(long[] words) {
    requireLength(true);
    Checks.words(words, "words", length);
    walk(new KeepIntoTerminal(words, length));
  }

  /** Returns the final state of a fold over a lane, whose nulls the mask has left out. */
  public long fold(Fold fold, ValueLane lane) {
    Folder folder = new Folder(fold, lane);
    forEachWord(folder);
    return folder.finish();
  }

  /** Passes on each word of the rows, in order. */
  public void forEachWord(WordTerminal.Action action) {
    walk(new WordTerminal(action));
  }

  private void requireLength(boolean needed) {
    if (needed && !bindings.hasLength()) {
      throw new IllegalStateException(Plan.NO_LENGTH);
    }
  }

  private Operand onlyPlane() {
    return bindings.open(plan.rows.slots[0]);
  }

  private <T extends Terminal> T walk(T terminal) {
    new Walk(new Frame(plan.rows, bindings, length), plan.rows, plan.words, lo, hi, terminal).run();
    return terminal;
  }
}
