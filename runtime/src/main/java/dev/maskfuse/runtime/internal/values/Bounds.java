package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;

/** The least and the greatest key of each tile, and of each larger block. */
public final class Bounds {
  private static final int TILE_ROWS = 1 << Blocks.SPAN;

  /** Tiles, spans, the two sizes of block below the greatest root, and the whole. */
  private static final int LEVELS = 5;

  /** By level, the two bounds of one block after another. */
  private final long[][] levels = new long[LEVELS][];

  Bounds(Zone[] zones, int length, Workspace space) {
    long[] tiles = new long[2 * (int) ((length + (TILE_ROWS - 1L)) / TILE_ROWS)];
    KeyRange range = new KeyRange();

    for (int at = 0; at < tiles.length; at += 2) {
      int row = at / 2 * TILE_ROWS;
      range.clear();
      zones[row >>> Zone.SHIFT].bound(row, Math.min(TILE_ROWS, length - row), range, space);
      tiles[at] = range.least;
      tiles[at + 1] = range.greatest;
    }
    levels[0] = tiles;
    for (int level = 1; level < LEVELS; level++) {
      levels[level] = parents(levels[level - 1]);
    }
  }

  private static long[] parents(long[] children) {
    long[] parents = new long[2 * ((children.length / 2 + 63) / 64)];
    for (int at = 0; at < parents.length; at += 2) {
      LongSummaryStatistics all =
          Arrays.stream(children, 64 * at, Math.min(children.length, 64 * (at + 2)))
              .summaryStatistics();
      parents[at] = all.getMin();
      parents[at + 1] = all.getMax();
    }
    return parents;
  }

  /**
   * Returns the least key of the tile or larger block, of {@code 1 << shift} rows, that has a row.
   */
  public long least(long row, int shift) {
    return levels[(shift - Blocks.SPAN) / Blocks.STEP][2 * (int) (row >>> shift)];
  }

  /** Returns the greatest. */
  public long greatest(long row, int shift) {
    return levels[(shift - Blocks.SPAN) / Blocks.STEP][2 * (int) (row >>> shift) + 1];
  }

  /** Returns the least key of all, or 0 if there are none. */
  public long least() {
    return levels[0].length == 0 ? 0 : levels[LEVELS - 1][0];
  }

  /** Returns the greatest likewise. */
  public long greatest() {
    return levels[0].length == 0 ? 0 : levels[LEVELS - 1][1];
  }

  long sizeInBytes() {
    return 56 + Stream.of(levels).mapToLong(level -> 16 + 8L * level.length).sum();
  }
}
