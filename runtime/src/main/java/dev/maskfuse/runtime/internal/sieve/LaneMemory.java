package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.batch.Reader;
import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Slots;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Reduction;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.Arrays;

/** All that a pooled batch keeps for the calls that read lanes. */
public final class LaneMemory {
  public final Workspace space;
  public final Reduction reduction;
  public final FusedScan fused;

  /** The words of a list of picked rows, by their numbers in it. */
  final long[] picked = new long[Picks.WORDS];

  private final Reader reader;
  private final Slots arrays = new Slots();
  private int taken;

  /** Follows the batches of a schedule. */
  public LaneMemory(Schedule schedule) {
    space = new Workspace(schedule);
    reduction = new Reduction(space);
    fused = new FusedScan(space);
    reader = new Reader(schedule, new Slots());
  }

  int size() {
    return space.schedule.size();
  }

  /** Returns the rows in a batch's words. */
  public int count(long[] words) {
    if (Arrays.equals(words, 0, size(), Words.ONES, 0, size())) {
      return 64 * size();
    }
    return Arrays.equals(words, 0, size(), Words.ZEROS, 0, size())
        ? 0
        : Words.countMany(words, 0, size());
  }

  /** Returns a copy of a batch's words, on a stack of arrays. */
  long[] push(long[] words) {
    arrays.moveTo(taken++);
    long[] copy = arrays.current(size());
    System.arraycopy(words, 0, copy, 0, size());
    return copy;
  }

  /** Frees the arrays that were pushed last. */
  void pop(int count) {
    taken -= count;
  }

  /** Returns the batch's words of a span, which are valid until the next such call. */
  long[] read(Node span) {
    reader.startBatch();
    reader.add(Reader.WORDS, span);
    return reader.finish(Reader.WORDS);
  }

  /** Starts on the schedule's window. */
  void startMarks() {
    reader.startWindow();
  }

  /** Returns the window's marks of a span, which are valid until a batch is read. */
  long[] marks(Node span) {
    reader.add(Reader.MARKS, span);
    return reader.finish(Reader.MARKS);
  }

  /** Ends a call. */
  public void clear() {
    taken = 0;
    arrays.trim();
    space.clear();
    reduction.clear();
    fused.clear();
  }
}
