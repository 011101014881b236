package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.EditOutput;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Copies a plane with some rows changed. Nothing is copied before the first change. From then on,
 * each change first copies the untouched children that come before it.
 */
public final class PlaneEditor extends EditOutput {
  /** The block of the base, at one level from spans upwards, that holds the last change. */
  private static final class Level {
    final int shift;
    final @Nullable Level below;
    Node node = Branch.EMPTY;
    long start = -1;

    /** The children that are neither copied nor changed. */
    long rest;

    Level(int shift) {
      this.shift = shift;
      below = shift == Blocks.SPAN ? null : new Level(shift - Blocks.STEP);
    }
  }

  private final class Copy {
    final TreeBuilder tree =
        writer == null ? new TreeBuilder(length) : new TreeBuilder(length, writer);
    final Level top = new Level(Blocks.rootShift(length));
    final TilePatch patch = new TilePatch(tree, length);

    Copy() {
      top.node = (Node) base.top();
      top.start = 0;
      top.rest = top.node.may;
    }
  }

  private final Operand base;
  private final long length;
  private final @Nullable SpanWriter writer;
  private @Nullable Copy copy;

  /** See {@link EditOutput#of}. */
  public PlaneEditor(Operand operand, long length) {
    this(operand, length, null);
  }

  /** May take an empty writer that the caller reuses. */
  PlaneEditor(Operand operand, long length, @Nullable SpanWriter writer) {
    this.length = length;
    this.writer = writer;
    if (operand instanceof Plane && operand.top().counted() != 0) {
      base = operand;
    } else {
      // Any other operand that stores its count is uniform.
      base =
          (Operand) (operand.storedCount(0, length) > 0 ? Plane.full(length) : Plane.empty(length));
    }
  }

  private Copy copy() {
    if (copy == null) {
      copy = new Copy();
    }
    return copy;
  }

  @Override
  public void setChildren(long start, int shift, long full, long empty) {
    if ((full | empty) == 0) {
      return;
    }
    if (shift == Blocks.TILE) {
      patch(start).fill(full, empty);
    } else {
      enter(start, shift).rest &= ~(full | empty);
      copy().tree.addChildren(start, shift, full);
    }
  }

  @Override
  public void setWord(long row, long word) {
    patch(row).set((int) (row >>> Blocks.TILE) & 63, word);
  }

  @Override
  public long[] buffer(int count) {
    return copy().tree.buffer(count);
  }

  @Override
  public void setTile(long start, long[] words, int from) {
    enterTile(start);
    copy().tree.addTile(start, words, from);
  }

  /** Replaces the span that starts at a row with one that is not empty. */
  void setSpan(long start, Node span) {
    Level group = enter(start, Blocks.GROUP);
    finish(Objects.requireNonNull(group.below));
    skip(group, 1L << (start >>> Blocks.GROUP));
    copy().tree.addSpan(start, span);
  }

  @Override
  public Plane build() {
    if (copy == null && base instanceof TreePlane unchanged) {
      return unchanged;
    }
    finish(copy().top);
    return copy().tree.build();
  }

  private TilePatch patch(long row) {
    TilePatch patch = copy().patch;
    if (!patch.holds(row)) {
      patch.start(enterTile(row), row & -4096);
    }
    return patch;
  }

  /** Returns the span that holds a row, having copied everything before the row's tile. */
  private Node enterTile(long row) {
    copy().patch.finish();
    Level span = enter(row, Blocks.SPAN);
    skip(span, 1L << (row >>> Blocks.SPAN));
    return span.node;
  }

  /** Moves to the block with a shift that holds a row, having copied everything before it. */
  private Level enter(long row, int shift) {
    Level level = copy().top;
    while (level.shift > shift) {
      Level below = Objects.requireNonNull(level.below);
      long start = row & (-1L << level.shift);
      if (below.start != start) {
        finish(below);
        int i = (int) (row >>> level.shift) & 63;
        skip(level, 1L << i);
        below.start = start;
        below.node = level.node.child(i);
        below.rest = below.node.may;
      }
      level = below;
    }
    return level;
  }

  /** Copies the children before one, and leaves that to the caller. */
  private void skip(Level level, long child) {
    copyChildren(level, level.rest & (child - 1));
    level.rest &= ~child;
  }

  private void finish(Level level) {
    if (level.below == null) {
      copy().patch.finish();
    } else {
      finish(level.below);
    }
    copyChildren(level, level.rest);
  }

  private void copyChildren(Level level, long children) {
    if (children != 0) {
      level.rest &= ~children;
      copy().tree.copy(level.node, children, level.start, level.shift);
    }
  }
}
