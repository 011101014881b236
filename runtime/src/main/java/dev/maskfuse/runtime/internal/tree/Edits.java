package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;
import java.util.Objects;

/** Sets or clears some rows of a plane. The result shares every span in which none changes. */
public final class Edits {
  private final TreePlane base;
  private final PlaneEditor editor;
  private final boolean member;

  private Edits(Plane plane, boolean member) {
    base = Copies.resident(plane);
    editor = new PlaneEditor(base, base.length());
    this.member = member;
  }

  /** See {@link Plane#with} and {@link Plane#without}. */
  public static Plane ofRows(Plane plane, long[] rows, boolean member) {
    long[] sorted = Objects.requireNonNull(rows, "rows").clone();
    for (long row : sorted) {
      RowChecks.checkMember(row, plane.length());
    }
    Arrays.sort(sorted);
    Edits edits = new Edits(plane, member);
    for (int at = 0; at < sorted.length; ) {
      long first = sorted[at] & -64;
      long bits = 0;
      for (; at < sorted.length && sorted[at] < first + 64; at++) {
        bits |= 1L << sorted[at];
      }
      edits.setWord(first, bits);
    }
    return edits.editor.build();
  }

  /** See {@link Plane#withRun} and {@link Plane#withoutRun}. */
  public static Plane ofRun(Plane plane, long start, long end, boolean member) {
    RowChecks.checkRun(start, end, plane.length());
    Edits edits = new Edits(plane, member);
    if (edits.base.count(start, end) != (member ? end - start : 0)) {
      edits.setRun(start, end, 0, Blocks.rootShift(plane.length()));
    }
    return edits.editor.build();
  }

  private void setWord(long row, long bits) {
    long old = base.word(row);
    long word = member ? old | bits : old & ~bits;
    if (word != old) {
      editor.setWord(row, word);
    }
  }

  private void setRun(long lo, long hi, long start, int shift) {
    long inside = Ranges.must(lo, hi, start, shift);
    editor.setChildren(start, shift, member ? inside : 0, member ? 0 : inside);
    for (long cut = Ranges.may(lo, hi, start, shift) & ~inside; cut != 0; cut &= cut - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(cut));
      if (shift == Blocks.TILE) {
        setWord(row, Ranges.word(lo, hi, row));
      } else {
        setRun(lo, hi, row, shift - Blocks.STEP);
      }
    }
  }
}
