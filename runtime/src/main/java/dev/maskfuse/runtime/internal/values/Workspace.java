package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.tree.Slots;
import java.util.ArrayList;
import java.util.List;

/** The memory in which one call reads lanes, which a pooled batch makes once. */
public final class Workspace {
  /** The keys that are read at a time, so that they stay in the nearest cache. */
  public static final int CHUNK = 2048;

  static final int CHUNK_WORDS = CHUNK / 64;

  /** How many lanes' codes it holds at once, and has room for between calls. */
  private static final int MAX_LANES = 128;

  private static final int KEPT_LANES = 8;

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

  /** These belong to one read of a {@link Zone}. */
  final int[] narrowKeys = new int[CHUNK];

  final long[] wideKeys = new long[CHUNK];

  /** These belong to one call of a zone or a scan. */
  public final long[] low = new long[Zone.WORDS];

  final long[] high = new long[Zone.WORDS];
  final long[] atMin = new long[Zone.WORDS];
  final long[] atMax = new long[Zone.WORDS];
  public final int[] list = new int[CHUNK];
  final int[] indexes = new int[Zone.WORDS];
  final byte[] entries = new byte[ZoneWriter.MAX_ENTRIES];

  final MappedSlices.Window window = new MappedSlices.Window();

  public final Overflows overflows = new Overflows();

  /** The arrays in which formulas keep their right inputs. */
  private final Slots stack = new Slots();

  private int depth;

  /** The last codes that were decoded, of each lane that is read in turn in a zone. */
  private final List<Unsliced> unsliced = new ArrayList<>();

  private long zone;
  private int lanes;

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

  /** Returns the memory for the codes of some slices, which hold a row. */
  Unsliced unsliced(Slices slices, long row) {
    if (zone != row >>> Zone.SHIFT) {
      zone = row >>> Zone.SHIFT;
      lanes = 0;
    }
    for (int k = 0; k < lanes; k++) {
      if (unsliced.get(k).isOf(slices)) {
        return unsliced.get(k);
      }
    }
    lanes = Math.min(MAX_LANES, lanes + 1);
    if (unsliced.size() < lanes) {
      unsliced.add(new Unsliced());
    }
    return unsliced.get(lanes - 1).moveTo(slices);
  }

  /** Returns an array for a chunk's or a list's keys, until the matching {@link #pop}. */
  long[] push() {
    stack.moveTo(depth++);
    return stack.current(Picks.CAPACITY);
  }

  void pop() {
    depth--;
  }

  /** Lets go of the lanes that it has read. */
  public void clear() {
    while (unsliced.size() > KEPT_LANES) {
      unsliced.remove(unsliced.size() - 1);
    }
    for (int k = 0; k < unsliced.size(); k++) {
      unsliced.get(k).moveTo(null);
    }
    lanes = 0;
    depth = 0;
    stack.trim();
    window.clear();
    overflows.clear();
  }
}
