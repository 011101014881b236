package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.Marker;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Scatter;
import dev.maskfuse.runtime.internal.tree.Slots;

/**
 * Reads unions of spans for a {@link Schedule}: their marks in a window, and their words in a
 * batch.
 *
 * <p>A kernel calls this once or twice for each plane. Inlined at each, the readers would take the
 * JIT compiler several times as long as the rest of the kernel, and crowd the instruction cache. So
 * all steps go through one call site, which has too many receivers to be inlined.
 */
public final class Reader {
  private abstract static class Step {
    abstract long[] run(Reader reader, Node span);
  }

  private static final Step[] STEPS = {
    new Step() {
      @Override
      long[] run(Reader reader, Node span) {
        reader.marker.add(span);
        return Words.ZEROS;
      }
    },
    new Step() {
      @Override
      long[] run(Reader reader, Node span) {
        return reader.marker.finish();
      }
    },
    new Step() {
      @Override
      long[] run(Reader reader, Node span) {
        if (reader.schedule.isWhole()) {
          reader.scatter.add(span);
        } else {
          reader.gather.add(span);
        }
        return Words.ZEROS;
      }
    },
    new Step() {
      @Override
      long[] run(Reader reader, Node span) {
        return reader.schedule.isWhole() ? reader.scatter.finish() : reader.gather.finish();
      }
    }
  };

  /** The steps that add a span. The next one finishes the union. */
  public static final int MARKS = 0;

  public static final int WORDS = 2;

  private final Schedule schedule;
  private final Slots slots;
  private final Marker marker;
  private final Scatter scatter;
  private final Gather gather;

  /** The tiles of the window or the batch, and whether a span of the union has members there. */
  private long tiles;

  private boolean started;

  /** Writes to some arrays. */
  public Reader(Schedule schedule, Slots slots) {
    this.schedule = schedule;
    this.slots = slots;
    marker = new Marker(slots);
    scatter = new Scatter(slots);
    gather = new Gather(slots, schedule);
  }

  /** Starts on the schedule's window. */
  public void startWindow() {
    tiles = schedule.worthMarking();
    started = false;
    slots.moveTo(0);
    marker.start(schedule.start(), tiles);
  }

  /** Starts on its batch. */
  public void startBatch() {
    tiles = schedule.tiles();
    slots.moveTo(0);
    if (schedule.isWhole()) {
      scatter.start(schedule.start(), tiles);
    } else {
      gather.start(schedule.start(), tiles);
    }
  }

  /** Adds a span to a union of {@link #MARKS} or of {@link #WORDS}. */
  public void add(int aspect, Node span) {
    if ((span.may & tiles) != 0) {
      started = true;
      run(aspect, span);
    }
  }

  /** Returns the union, and starts another. */
  public long[] finish(int aspect) {
    if (!started) {
      return Words.ZEROS;
    }
    started = false;
    return run(aspect + 1, Branch.EMPTY);
  }

  private long[] run(int step, Node span) {
    return STEPS[step].run(this, span);
  }
}
