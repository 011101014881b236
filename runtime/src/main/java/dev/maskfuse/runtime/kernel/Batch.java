package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.batch.Reader;
import dev.maskfuse.runtime.internal.batch.RowLister;
import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.bits.Pool;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.sieve.LaneMemory;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Slots;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the words that a kernel must compute as plain arrays, whatever form they are stored in,
 * so that one loop serves every operand. It belongs to one call.
 *
 * <p>A kernel {@linkplain #start starts} on some tiles of a span, and takes them a {@linkplain
 * #nextWindow window} at a time. For each window it may {@linkplain #mark mark} its operands and
 * {@linkplain #pick(int, long) pick} the words that matter. Each {@link #next} then moves to a
 * batch of words: either the picked words of many tiles, or all the words of a few. The kernel
 * {@linkplain #read reads} those from each operand.
 *
 * <p>Arrays are valid until the next window or batch. Only a {@link #result} may be written to.
 * Calls borrow this memory from a small pool that all threads share. Each member of the pool grows
 * once, to 8 KB for each of at most 64 arrays, and by as much again and 800 KB if it reads lanes.
 */
public final class Batch implements AutoCloseable {
  private static final Pool<Batch> POOL = new Pool<>(Batch::new);

  final Schedule schedule = new Schedule();
  final RowLister lister = new RowLister();

  private final int member;
  private final Slots slots = new Slots();
  private final Reader reader = new Reader(schedule, slots);

  /** Made by the first call that reads a lane. */
  private @Nullable LaneMemory lanes;

  private boolean readsLanes;

  private Batch(int member) {
    this.member = member;
  }

  /** Returns memory for the rows {@code [lo, hi)}, the caller's until it is closed. Never waits. */
  public static Batch borrow(long lo, long hi) {
    return borrow(lo, hi, false);
  }

  /** Does the same for a call that may stop early. Its windows start at one tile, and grow. */
  public static Batch borrowForSearch(long lo, long hi) {
    return borrow(lo, hi, true);
  }

  private static Batch borrow(long lo, long hi, boolean searches) {
    Batch batch = POOL.take();
    batch.schedule.open(lo, hi, searches);
    return batch;
  }

  /** Makes batches smaller if so many arrays would otherwise take much memory. */
  public void expectArrays(int arrays) {
    schedule.expectArrays(arrays);
  }

  /** Starts on some tiles, each with a row within the bounds, of the span that starts at a row. */
  public void start(long tiles, long start) {
    schedule.start(tiles, start);
  }

  /** Moves to the next few of those tiles, and returns false if there are none. */
  public boolean nextWindow() {
    if (!schedule.nextWindow()) {
      return false;
    }
    reader.startWindow();
    return true;
  }

  /** Adds a span to a union whose summaries {@link #marks} returns. */
  public Batch mark(Region span) {
    reader.add(Reader.MARKS, (Node) span);
    return this;
  }

  /** Returns the {@link Marks} of the spans that were marked since the last such call. */
  public long[] marks() {
    return reader.finish(Reader.MARKS);
  }

  /**
   * Returns the tiles whose words the caller must now pick. They are those of the window, or none
   * if picking has lately saved no work.
   */
  public long tilesToPick() {
    return schedule.startPicking();
  }

  /** Picks the words of tile {@code i} that matter. A batch may hold its other words too. */
  public void pick(int i, long words) {
    schedule.pick(i, words, 0);
  }

  /**
   * Picks the words that a summary leaves open. Only {@link #count} and {@link RowsOutput} take in
   * the full ones.
   */
  public void pick(int i, long may, long must) {
    schedule.pick(i, may & ~must, must);
  }

  /** Does the same, or picks the words in which planes meet if those are fewer. */
  public void pick(int i, long may, long must, long meeting) {
    if (Long.bitCount(meeting) <= Long.bitCount(may & ~must)) {
      schedule.pickMeeting(i, meeting);
    } else {
      schedule.pickAndKeep(i, may & ~must, must);
    }
  }

  /** Moves to the window's next batch of words, and returns false if there is none. */
  public boolean next() {
    if (!schedule.next()) {
      return false;
    }
    reader.startBatch();
    return true;
  }

  /** Returns the number of words in the batch. */
  public int size() {
    return schedule.size();
  }

  /** Returns the first row of word {@code i}. The rows ascend, and some may be out of bounds. */
  public long row(int i) {
    return schedule.row(i);
  }

  /** Adds a span to a union whose words {@link #words} returns. */
  public Batch read(Region span) {
    reader.add(Reader.WORDS, (Node) span);
    return this;
  }

  /** Returns the batch's words in the union of the spans read since the last such call. */
  public long[] words() {
    return reader.finish(Reader.WORDS);
  }

  /** Returns the batch's words in the rows {@code [lo, hi)}. */
  public long[] range(long lo, long hi) {
    return within(Words.ONES, lo, hi);
  }

  /** Returns the batch's words in the bounds. */
  public long[] bounds() {
    return clip(Words.ONES);
  }

  /** Returns an array, with any contents, for the caller's own words. */
  public long[] result() {
    return slots.take(size());
  }

  /**
   * Sets the number of the next array, for a caller that reuses arrays within a batch. They are
   * otherwise numbered from 0, one for each call that returns one.
   */
  public Batch into(int array) {
    slots.moveTo(array);
    return this;
  }

  /** Returns whether some words are known to be zero, without reading them. */
  public static boolean isNone(long[] words) {
    return words == Words.ZEROS;
  }

  /** Returns the rows within the bounds of some words of the batch, and of its full words. */
  public long count(long[] words) {
    return (long) Words.countFew(clip(words), 0, size()) + schedule.fullRows();
  }

  /**
   * Returns the members of a {@linkplain Region#counted counted} span among the rows that {@link
   * #count} stands for: the picked words where planes meet, and elsewhere whole tiles.
   */
  public long storedCount(Region span) {
    Node node = (Node) span;
    long tiles = schedule.tiles() & node.may & node.counted();
    long meeting = tiles & schedule.meeting();
    long count =
        tiles == meeting
            ? 0
            : node.count(
                tiles & ~meeting, schedule.lo(), schedule.hi(), schedule.start(), Blocks.SPAN);
    return meeting == 0 ? count : count + schedule.count(clip(read(span).words()), meeting);
  }

  LaneMemory lanes() {
    if (lanes == null) {
      lanes = new LaneMemory(schedule);
    }
    readsLanes = true;
    return lanes;
  }

  /** Returns the rows within the bounds of some words, in an array that the caller may write to. */
  long[] copy(long[] words) {
    long[] copy = result();
    schedule.copyWithin(words, schedule.lo(), schedule.hi(), copy);
    return copy;
  }

  long[] clip(long[] words) {
    return within(words, schedule.lo(), schedule.hi());
  }

  private long[] within(long[] words, long lo, long hi) {
    if (isNone(words) || schedule.liesWithin(lo, hi)) {
      return words;
    }
    long[] clipped = result();
    schedule.copyWithin(words, lo, hi, clipped);
    return clipped;
  }

  /** Gives the memory back. Call it only once. */
  @Override
  public void close() {
    slots.trim();
    lister.release();
    if (readsLanes) {
      lanes().clear();
      readsLanes = false;
    }
    POOL.release(member);
  }
}
