package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.EditOutput;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Copies a resident plane with some rows changed. Nothing is copied before the first change. From
 * then on, each change first copies the untouched children that come before it.
 */
public final class PlaneEditor extends EditOutput {
  /** The block of the base, at one level, that holds the last change. */
  private static final class Level {
    final int shift;
    final @Nullable Level below;

    /** The block, or for a tile its span. */
    Node node;

    long tile;
    long start = -1;

    /** The children that are neither copied nor changed. */
    long rest;

    Level(int shift, Node node) {
      this.shift = shift;
      this.node = node;
      below = shift == Blocks.TILE ? null : new Level(shift - Blocks.STEP, node);
    }
  }

  private static final class Copy {
    final TreeBuilder tree;
    final Level top;

    /** The current tile's changed words, and which those are. */
    final long[] words = new long[64];

    long changed;
    long tileStart = -1;

    Copy(TreePlane base) {
      tree = new TreeBuilder(base.length());
      top = new Level(Blocks.rootShift(base.length()), base.root);
      top.start = 0;
      top.rest = base.root.may;
    }
  }

  private final TreePlane base;
  private @Nullable Copy copy;

  /** See {@link EditOutput#of}. */
  public PlaneEditor(Operand operand, long length) {
    if (operand instanceof Plane plane && operand.root().counted() != 0) {
      base = Copies.resident(plane);
    } else {
      // Any other operand that stores its count is uniform.
      boolean full = operand.storedCount(0, length) > 0;
      base = (TreePlane) (full ? Plane.full(length) : Plane.empty(length));
    }
  }

  private Copy copy() {
    if (copy == null) {
      copy = new Copy(base);
    }
    return copy;
  }

  @Override
  public void setChildren(long start, int shift, long full, long empty) {
    if ((full | empty) != 0) {
      enter(start, shift).rest &= ~(full | empty);
      copy().tree.addChildren(start, shift, full);
    }
  }

  @Override
  public void setWord(long row, long word) {
    Copy to = copy();
    if (to.tileStart != (row & -4096)) {
      to.tileStart = enter(row, Blocks.TILE).start;
    }
    int i = (int) (row >>> Blocks.TILE) & 63;
    to.words[i] = word;
    to.changed |= 1L << i;
  }

  @Override
  public long[] buffer(int count) {
    return copy().tree.buffer(count);
  }

  @Override
  public void setWords(long start, long[] words, int count) {
    Level span = enter(start, Blocks.SPAN);
    finish(Objects.requireNonNull(span.below));
    skip(span, Ranges.must(start, start + 64L * count, span.start, Blocks.SPAN));
    copy().tree.addWords(start, words, count);
  }

  @Override
  public Plane build() {
    if (copy == null) {
      return base;
    }
    finish(copy.top);
    return copy.tree.build();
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
        if (level.shift == Blocks.SPAN) {
          below.node = level.node;
          below.tile = level.node.tile(start);
          below.rest = level.node.tileMay(below.tile);
        } else {
          below.node = level.node.child(i);
          below.rest = below.node.may;
          if (below.shift == Blocks.SPAN) {
            copy().tree.expect(below.node);
          }
        }
      }
      level = below;
    }
    return level;
  }

  /** Copies the children before some consecutive ones, and leaves those to the caller. */
  private void skip(Level level, long children) {
    copyChildren(level, level.rest & (children - 1) & ~children);
    level.rest &= ~children;
  }

  private void finish(Level level) {
    if (level.below == null) {
      finishTile(level);
    } else {
      finish(level.below);
      copyChildren(level, level.rest);
    }
  }

  private void finishTile(Level tile) {
    Copy to = copy();
    long words = tile.rest | to.changed;
    if (words == 0) {
      return;
    }
    for (long rest = tile.rest & ~to.changed; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      to.words[i] = tile.node.word(tile.tile, i);
    }
    to.tree.addTile(tile.start, to.words, words);
    tile.rest = 0;
    to.changed = 0;
  }

  private void copyChildren(Level level, long children) {
    level.rest &= ~children;
    copy().tree.copyChildren(level.node, level.start, level.shift, children);
  }
}
