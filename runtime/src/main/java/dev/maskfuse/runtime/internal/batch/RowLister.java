package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.RowFeed;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Passes rows to an action, one by one. */
public final class RowLister extends RowFeed {
  /** Between these numbers of rows in 64 words, a loop for each word would be mispredicted. */
  private static final int FEW_ROWS = 8;

  private static final int MANY_ROWS = 512;

  private int[] found = {};
  private @Nullable LongConsumer action;

  /** Has no action yet. */
  public RowLister() {
    super(0, Plane.MAX_LENGTH);
  }

  /** Passes on the members of some children of a block. */
  @SuppressWarnings("ReferenceEquality") // Storing it again would cost the collector's barrier.
  public void list(Node node, long children, long row, int shift, LongConsumer next) {
    if (action != next) {
      action = next;
    }
    read(node, children, row, shift);
  }

  /** Passes on the set bits of a batch's words. */
  public void list(Schedule batch, long[] words, LongConsumer each) {
    for (int from = 0, size = batch.size(); from < size; from += 64) {
      int to = Math.min(size, from + 64);
      int rows = Words.countFew(words, from, to);
      if (rows > FEW_ROWS && rows <= MANY_ROWS) {
        listTogether(batch, words, from, to, each);
        continue;
      }
      for (int i = from; rows > 0; i++) {
        if (words[i] != 0) {
          RowOutput.forEach(each, batch.row(i), words[i]);
          rows -= Long.bitCount(words[i]);
        }
      }
    }
  }

  /** Writes down three rows at a step, there or not, and then passes on those that were. */
  private void listTogether(Schedule batch, long[] words, int from, int to, LongConsumer each) {
    if (found.length == 0) {
      found = new int[MANY_ROWS + 3];
    }
    int[] rows = found;
    int size = 0;
    for (int i = from; i < to; i++) {
      long word = words[i];
      int base = 64 * batch.position(i);
      int at = size;
      size += Long.bitCount(word);
      do {
        rows[at] = base + Long.numberOfTrailingZeros(word);
        word &= word - 1;
        rows[at + 1] = base + Long.numberOfTrailingZeros(word);
        word &= word - 1;
        rows[at + 2] = base + Long.numberOfTrailingZeros(word);
        word &= word - 1;
        at += 3;
      } while (word != 0);
    }
    long first = batch.start();
    for (int i = 0; i < size; i++) {
      each.accept(first + rows[i]);
    }
  }

  /** Lets go of the action. */
  public void release() {
    action = null;
  }

  @Override
  public void values(int chunk, char[] values, int from, int to) {
    LongConsumer each = Objects.requireNonNull(action);
    long base = start + (long) Entries.ROWS * chunk;
    for (int at = from; at < to; at++) {
      each.accept(base + values[at]);
    }
  }

  @Override
  public void coded(CodedSpan span, long tiles) {
    if (span.hasFullWords()) {
      super.coded(span, tiles);
      return;
    }
    LongConsumer each = Objects.requireNonNull(action);
    for (; tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      long base = Blocks.childStart(start, Blocks.SPAN, tile);
      int rank = span.rank(tile);
      int code = span.firstCode(rank);
      for (long open = span.openWords(rank); open != 0; open &= open - 1) {
        RowOutput.forEach(each, base + 64L * Long.numberOfTrailingZeros(open), span.decode(code++));
      }
    }
  }

  @Override
  protected void addRun(long from, long to) {
    LongConsumer each = Objects.requireNonNull(action);
    for (long row = from; row < to; row++) {
      each.accept(row);
    }
  }

  @Override
  protected void addWord(long row, long word) {
    RowOutput.forEach(Objects.requireNonNull(action), row, word);
  }
}
