package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.PlaneEditor;
import java.util.Arrays;

/**
 * Collects the result of {@code keep} as changes to one operand, so that the cost follows the rows
 * that differ. Calls follow the order of descent, and change no row twice.
 */
public abstract sealed class EditOutput permits PlaneEditor {
  /** Only the runtime implements outputs. */
  protected EditOutput() {}

  /**
   * Starts from an operand's members if it is {@linkplain Region#counted counted}, or from none.
   */
  public static EditOutput of(Operand base, long length) {
    return new PlaneEditor(base, length);
  }

  /** Fills some children of a block, and empties others. It does nothing if there are neither. */
  public abstract void setChildren(long start, int shift, long full, long empty);

  /** Replaces the word for the 64 rows from {@code row}, a multiple of 64. */
  public abstract void setWord(long row, long word);

  /** Returns a reused array of at least {@code count} words, for {@link #setWords}. */
  public abstract long[] buffer(int count);

  /** Replaces whole tiles of one span, from row {@code start}, with {@code words[0, count)}. */
  public void setWords(long start, long[] words, int count) {
    for (int i = 0; i < count; i += 64) {
      setTile(start + 64L * i, words, i);
    }
  }

  /** Replaces the tile that starts at a row with {@code words[from, from + 64)}. */
  protected abstract void setTile(long start, long[] words, int from);

  /** Replaces the words of a batch in which the result differs from the operand that is edited. */
  public final void set(Batch batch, long[] words, Region base, long[] baseWords) {
    Schedule layout = batch.schedule;
    long[] rows = batch.clip(words);
    long[] old = base.counted() == 0 ? Words.ZEROS : baseWords;
    int at = 0;
    for (long tiles = layout.tiles(); tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      long start = Blocks.childStart(layout.start(), Blocks.SPAN, tile);
      if (layout.isWhole()) {
        if (!Arrays.equals(rows, at, at + 64, old, at, at + 64)) {
          setTile(start, rows, at);
        }
        at += 64;
      } else {
        for (long rest = layout.words(tile); rest != 0; rest &= rest - 1, at++) {
          if (rows[at] != old[at]) {
            setWord(start + 64L * Long.numberOfTrailingZeros(rest), rows[at]);
          }
        }
      }
    }
  }

  /** Returns a resident plane, which is the operand itself if nothing changed. */
  public abstract Plane build();
}
