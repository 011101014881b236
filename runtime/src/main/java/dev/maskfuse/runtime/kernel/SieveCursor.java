package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.sieve.CriterionTree;
import dev.maskfuse.runtime.internal.sieve.OperandRows;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a whole sieve. A walk cannot be suspended, so this descends the sieve's blocks
 * itself.
 */
final class SieveCursor extends BufferedCursor {
  private final CriterionTree tree;
  private final @Nullable OperandRows soleRows;
  private final int rootShift;

  /** The shift of the block that was entered last. */
  private int shift;

  /** By {@link #level}, the children of that block and of its ancestors that may have rows. */
  private final long[] mays = new long[4];

  SieveCursor(CriterionTree tree, long length) {
    super(length);
    this.tree = tree;
    soleRows = tree.soleRows().orElse(null);
    rootShift = Blocks.rootShift(length);
    enter(0, rootShift);
  }

  @Override
  public long advance(long row) {
    return search(row);
  }

  @Override
  long seek() {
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

  @Override
  void read(long tiles) {
    if (soleRows != null) {
      buffer.read(soleRows.span(), tiles, start, Blocks.SPAN);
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
    } catch (Throwable fault) {
      // These tiles stay unread, so their rows would otherwise be given twice.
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
