package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.batch.Schedule;

/** The memory in which one call reads lanes, which a pooled batch makes once. */
public final class Workspace {
  /** The keys that are read at a time, so that they stay in the nearest cache. */
  public static final int CHUNK = 2048;

  public final Schedule schedule;
  public final Stretch stretch;
  public final Picks picks;

  /** The keys of a chunk or a list of rows, and those of a second lane. */
  public final long[] keys = new long[Picks.CAPACITY];

  public final long[] otherKeys = new long[Picks.CAPACITY];

  /** Those of a chunk, if they are narrow. */
  public final int[] ints = new int[Picks.CAPACITY];

  /** Holds a {@link BitMatrix}. */
  public final long[] matrix = new long[64];

  /** Belongs to {@link Zone}. */
  final long[] wideKeys = new long[CHUNK];

  /** These belong to one call of a zone or a scan. */
  public final long[] low = new long[Zone.WORDS];

  final long[] high = new long[Zone.WORDS];
  final long[] atMin = new long[Zone.WORDS];
  final long[] atMax = new long[Zone.WORDS];
  public final int[] list = new int[CHUNK];
  final int[] indexes = new int[Zone.WORDS];
  final byte[] entries = new byte[ZoneWriter.MAX_ENTRIES];

  /** The last codes that were decoded, of the two lanes that can be read in turn. */
  private final Unsliced[] unsliced = {new Unsliced(), new Unsliced()};

  private int latest;

  /** Makes memory for reading outside any call. */
  public Workspace() {
    this(new Schedule());
  }

  /** Follows the batches of a schedule. */
  public Workspace(Schedule schedule) {
    this.schedule = schedule;
    stretch = new Stretch(schedule);
    picks = new Picks(stretch);
  }

  /** Returns the memory that has some codes of a zone, or else that which was not used last. */
  Unsliced unsliced(Slices slices) {
    latest = unsliced[latest].isOf(slices) ? latest : 1 - latest;
    return unsliced[latest];
  }

  /** Lets go of the lanes that it has read. */
  public void clear() {
    unsliced[0].clear();
    unsliced[1].clear();
  }
}
