package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * A cursor over a batch. It stops at the words of consecutive tiles of one zone: all of those words
 * if the batch is whole, and otherwise those that were picked.
 */
public final class Stretch {
  private static final int TILES = Zone.WORDS / 64;

  /** The first row of the zone. */
  public long start;

  /**
   * The indexes in the batch of the first word, and of the one after the last within the bounds.
   */
  public int from;

  public int to;

  /** The tiles of the span. */
  public long tiles;

  /** Whether no word is left out. */
  public boolean consecutive;

  private final Schedule schedule;
  private long pending;

  /** What to add to the index of a consecutive word, for its number in the zone. */
  private int shift;

  Stretch(Schedule schedule) {
    this.schedule = schedule;
  }

  /** Starts on those of the batch's tiles that are among some. */
  public Stretch over(long wanted) {
    pending = wanted & schedule.tiles();
    return this;
  }

  /** Moves on, and returns false if there are no more tiles. */
  public boolean next() {
    if (pending == 0) {
      return false;
    }
    int first = Long.numberOfTrailingZeros(pending);
    long zone = ((1L << TILES) - 1) << (first & -TILES);
    consecutive = schedule.isWhole();
    tiles =
        zone
            & (consecutive
                ? Blocks.firstRun(pending)
                : Blocks.leading(schedule.tiles() & -1L << first, pending));
    pending &= ~tiles;
    start = Blocks.childStart(schedule.start(), Blocks.SPAN, first & -TILES);
    long end =
        Blocks.childStart(schedule.start(), Blocks.SPAN, 64 - Long.numberOfLeadingZeros(tiles));
    from = schedule.wordsBelow(Blocks.childStart(schedule.start(), Blocks.SPAN, first));
    to = schedule.wordsBelow(Math.min(end, (schedule.hi() + 63) & -64));
    shift = 64 * (first % TILES) - from;
    return true;
  }

  /** Returns the number of its words. */
  public int size() {
    return to - from;
  }

  /** Returns the number in the zone of the word at an index. */
  public int word(int index) {
    return consecutive ? index + shift : schedule.position(index) & (Zone.WORDS - 1);
  }

  /** Returns that word's first row. */
  public long row(int index) {
    return start + 64L * word(index);
  }

  /** Returns the rows in its part of a batch's words. */
  public int count(long[] words) {
    return Words.countMany(words, from, to);
  }

  /** Clears that part. */
  public void clear(long[] words) {
    System.arraycopy(Words.ZEROS, 0, words, from, size());
  }
}
