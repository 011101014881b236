package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.ResidentPlane;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link TreePlane} in one ascending pass. One block is under construction at each level;
 * moving past its end stores it if it is open, and reports it to its parent.
 */
public final class TreeBuilder extends PlaneOutput implements RowSink {
  private static final long[] NO_WORDS = {};

  private final long length;
  private final SpanWriter span;
  private final NodeWriter group;
  private @Nullable Copier copier;
  private long[] buffer = NO_WORDS;

  /** A row of the current tile. */
  private long position;

  /** Starts a plane with no members. */
  public TreeBuilder(long length) {
    this(length, new SpanWriter());
  }

  /** Does the same with an empty writer that the caller reuses. */
  TreeBuilder(long length, SpanWriter span) {
    this.length = length;
    this.span = span;
    group = new NodeWriter(Blocks.GROUP, Blocks.rootShift(length));
  }

  private NodeWriter level(int shift) {
    NodeWriter level = group;
    while (level.shift < shift) {
      level = Objects.requireNonNull(level.parent);
    }
    return level;
  }

  @Override
  public void addChildren(long start, int shift, long children) {
    if (children == 0) {
      return;
    }
    moveTo(start);
    if (shift == Blocks.TILE) {
      span.addFullWords(children);
    } else if (shift == Blocks.SPAN) {
      span.may |= children;
      span.must |= children;
    } else {
      NodeWriter level = level(shift);
      level.may |= children;
      level.must |= children;
    }
  }

  /** Also accepts further bits for the word given last. */
  @Override
  public void addWord(long row, long word) {
    if (word != 0) {
      moveTo(row);
      span.addWord((int) (row >>> Blocks.TILE), word);
    }
  }

  @Override
  public long[] buffer(int count) {
    if (buffer.length < count) {
      buffer = new long[Math.max(count, Math.min(2 * buffer.length, 64 * 64))];
    }
    return buffer;
  }

  @Override
  public void addTile(long start, long[] words, int from) {
    moveTo(start);
    span.setWords(words, from);
  }

  /**
   * Shares the blocks of a resident operand, which never change. Rows past the length are left out.
   */
  @Override
  public void copy(Region source, long children, long start, int shift) {
    Node node = (Node) source;
    children &= node.may;
    if (children == 0) {
      return;
    }
    if (shift == Blocks.SPAN || !node.isShareable()) {
      copier = copier == null ? new Copier() : copier;
      copier.read(node, children, start, shift);
      // Only now has the writer moved to this span.
      if (node instanceof SplitSpan split && (children & split.open()) != 0) {
        span.share(split, children);
      }
      return;
    }
    moveTo(Blocks.childStart(start, shift, Long.numberOfTrailingZeros(children)));
    NodeWriter level = level(shift);
    for (; children != 0; children &= children - 1) {
      int i = Long.numberOfTrailingZeros(children);
      level.add(Blocks.childStart(start, shift, i), node.child(i));
    }
  }

  /** Returns a writer that holds the open tiles of a resident span. */
  static SpanWriter openTiles(Node source) {
    TreeBuilder tree = new TreeBuilder(Node.SPAN_ROWS);
    tree.copy(source, source.open(), 0, Blocks.SPAN);
    tree.span.closeTile((int) (tree.position >>> Blocks.SPAN));
    return tree.span;
  }

  /** Adds a counted span that is not empty. */
  public void addSpan(long start, Node whole) {
    addChild(start, Blocks.GROUP, whole);
  }

  /** Does the same for any child of a block above spans. */
  void addChild(long start, int shift, Node child) {
    assert child.may != 0 && start % (1L << shift) == 0;
    moveTo(start);
    level(shift).add(start, child);
  }

  /** Adds {@code [start, end)}, which lies after every row so far, as a few aligned pieces. */
  @Override
  public void addRun(long start, long end) {
    if (start >= end) {
      return;
    }
    long last = (end - 1) & -64;
    if (start >= last) {
      addWord(last, Entries.touched((int) start, (int) end - 1));
      return;
    }
    addWord(start & -64, -1L << start);
    for (long row = (start | 63) + 1; row < last; ) {
      // The largest children that start here and fit.
      int bits =
          Math.min(Long.numberOfTrailingZeros(row), 63 - Long.numberOfLeadingZeros(last - row));
      int shift = Math.min(Blocks.rootShift(length), bits - bits % Blocks.STEP);
      long children = Ranges.must(row, last, row & -(64L << shift), shift);
      addChildren(row, shift, children);
      row += Blocks.rows(children, shift);
    }
    addWord(last, -1L >>> -end);
  }

  private void moveTo(long row) {
    if ((row ^ position) >>> Blocks.SPAN != 0) {
      closeBelow(row ^ position);
    }
    position = row;
  }

  /** Closes the tile, and the blocks that do not hold a row with the given bits changed. */
  private NodeWriter closeBelow(long changed) {
    span.closeTile((int) (position >>> Blocks.SPAN) & 63);
    if (changed >>> Blocks.GROUP != 0 && span.may != 0) {
      group.add(position, span.take());
    }
    NodeWriter level = group;
    for (; level.parent != null && changed >>> level.parent.shift != 0; level = level.parent) {
      if (level.may != 0) {
        level.parent.add(position, level.take());
      }
    }
    return level;
  }

  /** Returns the root, and ends the use of this builder. */
  public Branch root() {
    return closeBelow(-1L).take();
  }

  @Override
  public Plane build() {
    return new ResidentPlane(length, root());
  }

  /** Takes whole tiles where it can. */
  private final class Copier extends RowFeed {
    Copier() {
      super(0, length);
    }

    @Override
    protected void addRun(long from, long to) {
      TreeBuilder.this.addRun(from, to);
    }

    @Override
    protected void addWord(long row, long word) {
      TreeBuilder.this.addWord(row, word);
    }

    @Override
    public void values(int chunk, char[] values, int from, int to) {
      while (from < to) {
        long row = start + (long) Entries.ROWS * chunk + (values[from] & -4096);
        int end = Entries.endOfTile(values, from, to);
        if (row >= length) {
          return;
        }
        moveTo(row);
        if (row + 4096 > length || !span.setValues(values, from, end)) {
          super.values(chunk, values, from, end);
        }
        from = end;
      }
    }

    @Override
    public void words(int tile, int count, long[] source, int from) {
      for (int end = tile + count; tile < end; tile++, from += 64) {
        long row = Blocks.childStart(start, Blocks.SPAN, tile);
        if (row + 4096 <= length) {
          addTile(row, source, from);
        } else {
          super.words(tile, 1, source, from);
        }
      }
    }

    /** A resident span has no rows past the length. */
    @Override
    public void coded(CodedSpan source, long tiles) {
      for (; tiles != 0; tiles &= tiles - 1) {
        int tile = Long.numberOfTrailingZeros(tiles);
        moveTo(Blocks.childStart(start, Blocks.SPAN, tile));
        span.setCoded(source, tile);
      }
    }
  }
}
