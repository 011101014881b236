package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import dev.maskfuse.runtime.internal.bool.PlaneBits;
import dev.maskfuse.runtime.internal.bool.RunBits;
import dev.maskfuse.runtime.internal.bool.RunEncoder;
import dev.maskfuse.runtime.internal.bool.RunEnds;

/**
 * A lane held as the ends of its runs. Runs alternate, so the ends and the first run's value are
 * the whole column. Each end takes one, two or four bytes: the fewest that hold the last.
 */
public final class RunEndBool extends BoolLane {
  private static final long serialVersionUID = 1;

  RunEndBool(BoolColumn column) {
    super(column);
  }

  private static RunEndBool of(RunBits values) {
    return new RunEndBool(new BoolColumn(values, null));
  }

  /**
   * Copies the exclusive ends of runs, of which the first has the value {@code start}. The last end
   * is the length; no ends make an empty lane. Use {@link #slice} for an offset.
   *
   * @throws IllegalArgumentException unless the ends rise strictly from above 0 to at most 2^32
   */
  public static RunEndBool of(long[] ends, boolean start) {
    return of(new RunBits(RunEnds.of(ends, ends.length), start));
  }

  /** Encodes a plane's members as true, in time that follows its runs and the words it stores. */
  public static RunEndBool encode(Plane values) {
    return of(RunEncoder.encode(new PlaneBits(values)));
  }

  /**
   * Encodes words, laid out as for {@link Plane#wrap(long[], long)}, a word at a time.
   *
   * @throws IllegalArgumentException if the words hold fewer than {@code length} bits
   */
  public static RunEndBool encode(long[] words, long length) {
    return encode(Plane.wrap(words, length));
  }

  /** Encodes booleans. */
  public static RunEndBool encode(boolean[] values) {
    long[] words = new long[Words.needed(values.length)];
    for (int row = 0; row < values.length; row++) {
      words[row >>> 6] |= (values[row] ? 1L : 0) << row;
    }
    return encode(words, values.length);
  }

  /** Returns the runs that this lane's rows lie in, whatever its nulls, in logarithmic time. */
  public int runCount() {
    return ((RunBits) column.values()).runCount();
  }

  @Override
  public RunEndBool withValidity(Plane valid) {
    return (RunEndBool) super.withValidity(valid);
  }

  @Override
  public RunEndBool slice(long start, long end) {
    return (RunEndBool) super.slice(start, end);
  }

  @Override
  public RunEndBool invert() {
    return (RunEndBool) super.invert();
  }
}
