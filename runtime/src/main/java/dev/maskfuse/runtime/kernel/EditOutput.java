package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.PlaneEditor;

/**
 * Collects the result of {@code keep} as changes to one operand, so that the cost follows the rows
 * that differ. Calls follow the order of descent, and change no row twice.
 */
public abstract sealed class EditOutput permits PlaneEditor {
  /** Only the runtime implements outputs. */
  protected EditOutput() {}

  /** Starts from an operand's members if it is {@linkplain Block#counted counted}, or from none. */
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
  public abstract void setWords(long start, long[] words, int count);

  /** Returns a resident plane, which is the operand itself if nothing changed. */
  public abstract Plane build();
}
