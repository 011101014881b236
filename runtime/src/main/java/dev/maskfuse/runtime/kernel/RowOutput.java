package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.tree.Node;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** The terminals that give rows one by one. A word is for the 64 rows from {@code row}. */
public final class RowOutput {
  /** Copying from a table beats counting, which JDK 17 does not vectorise; see BatchBench. */
  private static final int[] OFFSETS = new int[8192];

  static {
    Arrays.setAll(OFFSETS, i -> i);
  }

  private RowOutput() {}

  /** Appends as many rows as fit to {@code out[0, size)}, and returns the new size. */
  public static int addRows(long[] out, int size, long row, long word) {
    int end = size + Math.min(Long.bitCount(word), out.length - size);
    for (int i = size; i < end; i++, word &= word - 1) {
      out[i] = row + Long.numberOfTrailingZeros(word);
    }
    return end;
  }

  /** Does the same with each row's distance from {@code from}. */
  public static int addOffsets(int[] out, int size, long from, long row, long word) {
    if (word == -1L) {
      return addOffsetRun(out, size, from, row, row + 64);
    }
    int end = size + Math.min(Long.bitCount(word), out.length - size);
    int base = (int) (row - from);
    for (int i = size; i < end; i++, word &= word - 1) {
      out[i] = base + Long.numberOfTrailingZeros(word);
    }
    return end;
  }

  /** Appends as many of the rows {@code [start, end)} as fit, and returns the new size. */
  public static int addRun(long[] out, int size, long start, long end) {
    int count = (int) Math.min(end - start, out.length - size);
    for (int i = 0; i < count; i++) {
      out[size + i] = start + i;
    }
    return size + count;
  }

  /** Does the same with each row's distance from {@code from}. */
  public static int addOffsetRun(int[] out, int size, long from, long start, long end) {
    int count = (int) Math.min(end - start, out.length - size);
    int base = (int) (start - from);
    if (base <= OFFSETS.length - count) {
      System.arraycopy(OFFSETS, base, out, size, count);
    } else {
      for (int i = 0; i < count; i++) {
        out[size + i] = base + i;
      }
    }
    return size + count;
  }

  /** Returns the first row whose distance from {@code from} does not fit an int. */
  public static long offsetLimit(long from) {
    return from + Integer.MAX_VALUE + 1;
  }

  /** Does the same as {@link #addRows(long[], int, long, long)} for some words of a batch. */
  public static int addRows(long[] out, int size, Batch batch, long[] words) {
    long[] rows = batch.clip(words);
    for (int i = 0, end = batch.size(); i < end && size < out.length; i++) {
      if (rows[i] != 0) {
        size = addRows(out, size, batch.row(i), rows[i]);
      }
    }
    return size;
  }

  /** Does the same with each row's distance from {@code from}. */
  public static int addOffsets(int[] out, int size, long from, Batch batch, long[] words) {
    long[] rows = batch.clip(words);
    for (int i = 0, end = batch.size(); i < end && size < out.length; i++) {
      if (rows[i] == -1L) {
        int first = i;
        while (i + 1 < end && rows[i + 1] == -1L && batch.row(i + 1) == batch.row(i) + 64) {
          i++;
        }
        size = addOffsetRun(out, size, from, batch.row(first), batch.row(i) + 64);
      } else if (rows[i] != 0) {
        size = addOffsets(out, size, from, batch.row(i), rows[i]);
      }
    }
    return size;
  }

  /** Passes on each row within the bounds of some words of a batch. */
  public static void forEach(LongConsumer action, Batch batch, long[] words) {
    if (!Batch.isNone(words)) {
      batch.lister.list(batch.schedule, batch.clip(words), action);
    }
  }

  /** Passes on each member of some children of a block, which lie within the length. */
  public static void forEach(
      LongConsumer action, Batch batch, Region source, long children, long start, int shift) {
    batch.lister.list((Node) source, children, start, shift, action);
  }

  /** Passes on each row. */
  public static void forEach(LongConsumer action, long row, long word) {
    for (; word != 0; word &= word - 1) {
      action.accept(row + Long.numberOfTrailingZeros(word));
    }
  }
}
