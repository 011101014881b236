package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.runtime.internal.batch.RowBuffer;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.sieve.Tree;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Node;

/**
 * The rows of a whole sieve. A walk cannot be suspended, so this descends the sieve's blocks
 * itself, and buffers a few tiles at a time.
 */
final class SieveCursor implements RowCursor {
  private static final int TILE_ROWS = 1 << Blocks.SPAN;

  /**
   * Tiles that give fewer entries than this are cheap enough to take more of, even between jumps.
   */
  private static final int FEW_ENTRIES = 16;

  private final Tree tree;
  private final long length;
  private final int rootShift;

  /**
   * The block that was entered last, and by shift the children of it and its ancestors that may
   * have rows.
   */
  private long start;

  private int shift;
  private final long[] mays = new long[4];

  private final RowBuffer buffer;

  /** The rows below this are in the buffer, or have been passed. */
  private long read;

  private int reach = 1;

  /** The current entry, less the rows that have been passed, and the index of the next. */
  private long base;

  private long word;
  private int at;

  SieveCursor(Tree tree, long length) {
    this.tree = tree;
    this.length = length;
    buffer = new RowBuffer(length);
    rootShift = Blocks.rootShift(length);
    enter(0, rootShift);
  }

  @Override
  public long next() {
    long rest = word;
    if (rest == 0) {
      if (at == buffer.size) {
        return advance(read);
      }
      base = buffer.entries[at];
      rest = buffer.entries[at + 1];
      at += 2;
    }
    word = rest & (rest - 1);
    return base + Long.numberOfTrailingZeros(rest);
  }

  @Override
  public long advance(long row) {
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
  public int nextInto(long[] out) {
    int size = 0;
    for (long row; size < out.length && (row = next()) >= 0; ) {
      out[size++] = row;
    }
    return size;
  }

  /**
   * Drops the buffer, and refills it from the tile of a row on. Returns false if there are no more
   * rows.
   */
  private boolean fill(long row) {
    boolean jumps = row > read;
    boolean goesOn = row - read < TILE_ROWS || buffer.size < 2 * FEW_ENTRIES;
    reach = read == 0 ? 1 : goesOn ? Math.min(64, 4 * reach) : Math.max(1, reach / 4);
    word = 0;
    at = 0;
    buffer.size = 0;
    read = Math.max(read, Math.min(row, length));
    for (long tiles; buffer.size == 0 && (tiles = seek()) != 0; ) {
      int tile = Long.numberOfTrailingZeros(tiles);
      Node sole = jumps ? tree.soleSpan() : null;
      if (sole != null
          && sole.part(tile) instanceof CodedSpan coded
          && !Blocks.has(coded.must, tile)) {
        read = buffer.addFirstWord(coded, Blocks.childStart(start, Blocks.SPAN, tile), read);
        reach = 1;
        continue;
      }
      long taken = Blocks.first(tiles, reach);
      read(taken);
      read =
          Blocks.childStart(
              start, Blocks.SPAN, taken == tiles ? 64 : Long.numberOfTrailingZeros(tiles & ~taken));
      reach = buffer.size == 0 ? Math.min(64, 2 * reach) : reach;
    }
    return buffer.size > 0;
  }

  /**
   * Enters the first span with tiles that may have unread rows, and returns those, or none at the
   * end.
   */
  private long seek() {
    while (read < length) {
      long children = mays[level()] & Ranges.may(read, length, start, shift);
      if (children != 0 && shift == Blocks.SPAN) {
        return children;
      } else if (children != 0) {
        enter(
            Blocks.childStart(start, shift, Long.numberOfTrailingZeros(children)),
            shift - Blocks.STEP);
      } else {
        read = Math.max(read, Blocks.childStart(start, shift, 64));
        shift = Math.min(rootShift, shift + Blocks.STEP);
        start &= -1L << (shift + Blocks.STEP);
      }
    }
    return 0;
  }

  private int level() {
    return (shift - Blocks.SPAN) / Blocks.STEP;
  }

  private void enter(long row, int blockShift) {
    start = row;
    shift = blockShift;
    tree.enter(row, blockShift);
    mays[level()] = tree.may();
  }

  private void read(long tiles) {
    Node span = tree.soleSpan();
    if (span != null) {
      buffer.read(span, tiles, start, Blocks.SPAN);
      return;
    }
    try (Batch batch = Batch.borrow(read, length)) {
      tree.limit(batch.schedule);
      batch.start(tiles, start);
      while (batch.nextWindow()) {
        tree.pick(batch.lanes());
        while (batch.next()) {
          add(batch);
        }
      }
    } catch (RuntimeException fault) {
      buffer.size = 0;
      throw fault;
    }
  }

  private void add(Batch batch) {
    long[] words = batch.copy(Words.ONES);
    tree.sift(words, batch.lanes());
    for (int i = 0, size = batch.size(); i < size; i++) {
      if (words[i] != 0) {
        buffer.addWord(batch.row(i), words[i]);
      }
    }
  }
}
