package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.batch.Schedule;

/** The memory in which one call reads lanes: some 130 KB, which a pooled batch makes once. */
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
  final long[] ties = new long[Zone.WORDS];
  public final int[] list = new int[CHUNK];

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
}
