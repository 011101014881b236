package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.PlaneOutput;
/** A program with checked operands, ready for one terminal. See {@code Mask} for the contracts. */
public final class Call {
  private final Program program;
  private final Bindings bindings;
  private final long length;
  private final long lo;
  private final long hi;

  /** Checks the operands and intersects the bounds. */
  public Call(Program program, Bindings bindings) {
    this.program = program;
    this.bindings = bindings;
    length = bindings.check();
    long from = 0;
    long to = length;
    for (int slot : program.bounds) {
      from = Math.max(from, bindings.lo(slot));
      to = Math.min(to, bindings.hi(slot));
    }
    lo = from;
    hi = Math.max(from, to);
  }

  /** Counts the rows. */
  public long count() {
    requireLength(program.unbounded);
    return switch (program.shape) {
      case EMPTY -> 0;
      case RANGE -> hi - lo;
      case PLANE -> onlyPlane().count(lo, hi);
      case NOT_PLANE -> hi - lo - onlyPlane().count(lo, hi);
      case GENERAL -> walk(new CountTerminal()).count;
    };
  }

  /** Looks for a row. */
  public boolean any() {
    requireLength(program.unbounded);
    return switch (program.shape) {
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

  private void requireLength(boolean needed) {
    if (needed && !bindings.hasLength()) {
      throw new IllegalStateException(Plan.NO_LENGTH);
    }
  }

  private Operand onlyPlane() {
    return bindings.open(program.slots[0]);
  }

  private <T extends Terminal> T walk(T terminal) {
    new Walk(new Frame(program, bindings, length), lo, hi, terminal).run();
    return terminal;
  }
}
