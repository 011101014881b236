package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Pool;
import dev.maskfuse.runtime.internal.bits.RadixOrder;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Objects;

/**
 * Sets or clears some rows of a plane. The result shares every span in which none changes, and
 * every such part of a split one.
 */
public final class Edits {
  /** What an edit works in. Making it anew would take more than the result does. */
  private record Memory(
      int slot, SpanWriter writer, Changes changes, CodedPatch codes, ListPatch lists)
      implements AutoCloseable {
    static Memory of(int slot) {
      Changes changes = new Changes();
      return new Memory(
          slot, new SpanWriter(), changes, new CodedPatch(changes), new ListPatch(changes));
    }

    @Override
    public void close() {
      writer.clear();
      POOL.release(slot);
    }
  }

  private static final Pool<Memory> POOL = new Pool<>(Memory::of);

  private final TreePlane base;
  private final PlaneEditor editor;
  private final Memory memory;
  private final boolean member;

  private Edits(TreePlane base, boolean member, Memory memory) {
    this.base = base;
    this.member = member;
    editor = new PlaneEditor(base, base.length(), memory.writer);
    this.memory = memory;
  }

  /** See {@link Plane#with} and {@link Plane#without}. */
  public static Plane ofRows(Plane plane, long[] rows, boolean member) {
    for (long row : Objects.requireNonNull(rows, "rows")) {
      RowChecks.checkMember(row, plane.length());
    }
    int[] order = RadixOrder.of(rows);
    try (Memory memory = POOL.take()) {
      Edits edits = new Edits(Copies.resident(plane), member, memory);
      for (int at = 0; at < order.length; ) {
        at = edits.setInSpan(rows, order, at);
      }
      return edits.editor.build();
    }
  }

  /** See {@link Plane#withRun} and {@link Plane#withoutRun}. */
  public static Plane ofRun(Plane plane, long start, long end, boolean member) {
    RowChecks.checkRun(start, end, plane.length());
    try (Memory memory = POOL.take()) {
      Edits edits = new Edits(Copies.resident(plane), member, memory);
      if (edits.base.count(start, end) != (member ? end - start : 0)) {
        edits.setRun(start, end, 0, Blocks.rootShift(plane.length()));
      }
      return edits.editor.build();
    }
  }

  /** Sets the rows of one span, from some place in their order on, and returns the next place. */
  private int setInSpan(long[] rows, int[] order, int at) {
    long start = rows[order[at]] & -Node.SPAN_ROWS;
    Node span = base.span(start);
    Changes changes = memory.changes;
    changes.clear();
    while (at < order.length && rows[order[at]] < start + Node.SPAN_ROWS) {
      long first = rows[order[at]] & -64;
      long bits = 0;
      for (; at < order.length && rows[order[at]] < first + 64; at++) {
        bits |= 1L << rows[order[at]];
      }
      changes.add(first - start, bits);
    }
    changes.applyTo(span, member);
    if (changes.size() > 0) {
      apply(changes, span, start);
    }
    return at;
  }

  private void apply(Changes changes, Node span, long start) {
    Node patched = memory.codes.apply(span);
    patched = patched == null ? memory.lists.apply(span) : patched;
    if (patched != null) {
      editor.setSpan(start, patched);
      return;
    }
    for (int at = 0; at < changes.size(); at++) {
      editor.setWord(start + changes.row(at), changes.word(at));
    }
  }

  private void setRun(long lo, long hi, long start, int shift) {
    long inside = Ranges.must(lo, hi, start, shift);
    editor.setChildren(start, shift, member ? inside : 0, member ? 0 : inside);
    for (long cut = Ranges.may(lo, hi, start, shift) & ~inside; cut != 0; cut &= cut - 1) {
      long row = Blocks.childStart(start, shift, Long.numberOfTrailingZeros(cut));
      if (shift == Blocks.TILE) {
        long bits = Ranges.word(lo, hi, row);
        editor.setWord(row, member ? base.word(row) | bits : base.word(row) & ~bits);
      } else {
        setRun(lo, hi, row, shift - Blocks.STEP);
      }
    }
  }
}
