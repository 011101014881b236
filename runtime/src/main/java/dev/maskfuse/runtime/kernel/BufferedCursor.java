package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.runtime.internal.batch.RowBuffer;
import dev.maskfuse.runtime.internal.batch.Schedule;

/** A cursor that works out the rows of a few tiles at a time. */
abstract sealed class BufferedCursor implements RowCursor permits SieveCursor, PlaneCursor {
  private static final int TILE_ROWS = 1 << Blocks.SPAN;

  /**
   * Tiles that give fewer entries than this are cheap enough to take more of, even between jumps.
   */
  private static final int FEW_ENTRIES = 16;

  final long length;
  final RowBuffer buffer;

  /** The rows below this are in the buffer, or have been passed. */
  long read;

  /** The first row of the block that was entered last. */
  long start;

  private int reach = 1;

  /** The current entry, less the rows that have been passed, and the index of the next. */
  private long base;

  private long word;
  private int at;

  BufferedCursor(long length) {
    this.length = length;
    buffer = new RowBuffer(length);
  }

  /**
   * Enters the first span with tiles that may have unread rows, and returns those, or none at the
   * end.
   */
  abstract long seek();

  /** Adds the rows of some of those to the buffer. Rows that have been passed may come too. */
  abstract void read(long tiles);

  @Override
  public final long next() {
    long rest = word;
    if (rest == 0) {
      if (at == buffer.size) {
        return search(read);
      }
      base = buffer.entries[at];
      rest = buffer.entries[at + 1];
      at += 2;
    }
    word = rest & (rest - 1);
    return base + Long.numberOfTrailingZeros(rest);
  }

  /** Does as {@link #advance}, through the buffer. */
  final long search(long row) {
    long from = row;
    do {
      if (from >= read && !fill(from)) {
        return -1;
      }
      skipTo(from);
      from = read;
    } while (word == 0 && at == buffer.size);
    return next();
  }

  private void skipTo(long row) {
    if (at < buffer.size && buffer.entries[at] <= row) {
      at = buffer.seek(at, row) + 2;
      base = buffer.entries[at - 2];
      word = buffer.entries[at - 1];
    }
    if (row > base) {
      word &= row - base < 64 ? -1L << (row - base) : 0;
    }
  }

  @Override
  public final int nextInto(long[] out) {
    int size = 0;
    for (long row; size < out.length && (row = next()) >= 0; ) {
      out[size++] = row;
    }
    return size;
  }

  /** Drops the buffer, and takes the rows below one as passed. */
  final void jumpTo(long row) {
    word = 0;
    at = 0;
    buffer.size = 0;
    read = Math.max(read, Math.min(row, length));
  }

  /**
   * Drops the buffer, and refills it from the tile of a row on. Returns false if there are no more
   * rows.
   */
  private boolean fill(long row) {
    boolean goesOn = row - read < TILE_ROWS || buffer.size < 2 * FEW_ENTRIES;
    reach = buffer.size == 0 ? 1 : goesOn ? Math.min(64, 4 * reach) : Math.max(1, reach / 4);
    jumpTo(row);
    for (long tiles; buffer.size == 0 && (tiles = seek()) != 0; ) {
      long taken = Schedule.firstTiles(tiles, reach);
      read(taken);
      read =
          Blocks.childStart(
              start, Blocks.SPAN, taken == tiles ? 64 : Long.numberOfTrailingZeros(tiles & ~taken));
      reach = buffer.size == 0 ? Math.min(64, 2 * reach) : reach;
    }
    return buffer.size > 0;
  }
}
