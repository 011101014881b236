package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes a {@link ResidentPlane} in one ascending pass. One block is under construction at each
 * level; moving past its end stores it if it is open, and reports it to its parent.
 */
public final class TreeBuilder extends PlaneOutput implements RowSink {
  /**
   * A tile with this many open words stores all 64, so that kernels can run a plain loop over it.
   * Set by {@code FourPlaneBench}, against the heap table: lower values gain little and cost heap.
   */
  private static final int FLAT_WORDS = 32;

  /** The block under construction at one level. */
  private static final class Level {
    long may;
    long must;
    long flat;
    long openMembers;

    /** Where a tile's words, or a span's headers, start. */
    int first;

    private Node[] children = Node.UNIFORM_CHILDREN;
    private int size = Node.UNIFORM;

    void addChild(Node child) {
      if (size == children.length) {
        children = Arrays.copyOf(children, 4 * size);
      }
      children[size++] = child;
    }

    Node[] takeChildren() {
      Node[] taken = size == Node.UNIFORM ? Node.UNIFORM_CHILDREN : Arrays.copyOf(children, size);
      size = Node.UNIFORM;
      return taken;
    }
  }

  private final long length;
  private final Level[] levels;
  private final List<Node> spans = new ArrayList<>();
  private final LongList headers = new LongList();
  private final LongList words = new LongList();
  private int tileMembers;
  private long[] buffer = {};

  /** A row of the current tile. */
  private long position;

  /** Starts a plane with no members. */
  public TreeBuilder(long length) {
    this.length = length;
    levels = new Level[levelOf(Blocks.rootShift(length)) + 1];
    Arrays.setAll(levels, i -> new Level());
  }

  private static int levelOf(int shift) {
    return shift / Blocks.STEP - 1;
  }

  private static int shiftOf(int level) {
    return (level + 1) * Blocks.STEP;
  }

  @Override
  public void addChildren(long start, int shift, long children) {
    if (children != 0) {
      moveTo(start);
      Level level = levels[levelOf(shift)];
      level.may |= children;
      level.must |= children;
    }
  }

  /** Also accepts further bits for the word given last. */
  @Override
  public void addWord(long row, long word) {
    if (word == 0) {
      return;
    }
    moveTo(row);
    Level tile = levels[0];
    long bit = 1L << (row >>> Blocks.TILE);
    if ((tile.may & bit) != 0) {
      long earlier = words.get(words.size() - 1);
      words.truncate(words.size() - 1);
      tile.openMembers -= Long.bitCount(earlier);
      word |= earlier;
    }
    tile.may |= bit;
    if (word == -1L) {
      tile.must |= bit;
    } else {
      words.add(word);
      tile.openMembers += Long.bitCount(word);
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
  public void addWords(long start, long[] source, int count) {
    for (int i = 0; i < count; i++) {
      addWord(start + 64L * i, source[i]);
    }
  }

  /** Adds {@code [start, end)}, which lies after every row so far, as a few aligned pieces. */
  @Override
  public void addRun(long start, long end) {
    while (start < end) {
      int shift = 0;
      while (shift < shiftOf(levels.length - 1)
          && (start & ((64L << shift) - 1)) == 0
          && end - start >= 64L << shift) {
        shift += Blocks.STEP;
      }
      long block = start & -(64L << shift);
      long children = Ranges.must(start, end, block, shift);
      if (shift == 0) {
        addWord(block, children);
      } else {
        addChildren(start, shift, children);
      }
      start += Blocks.rows(children, shift);
    }
  }

  private void moveTo(long row) {
    long changed = row ^ position;
    for (int level = 0; changed >>> shiftOf(level + 1) != 0; level++) {
      close(level);
    }
    position = row;
  }

  private void close(int index) {
    Level level = levels[index];
    if (level.may == 0) {
      return;
    }
    Level parent = levels[index + 1];
    long bit = 1L << (position >>> shiftOf(index + 1));
    parent.may |= bit;
    if (level.must == -1L) {
      parent.must |= bit;
    } else {
      if (index == 0 && Long.bitCount(level.may & ~level.must) >= FLAT_WORDS) {
        flatten(level);
        parent.flat |= bit;
      }
      parent.openMembers += store(index);
    }
    level.may = 0;
    level.must = 0;
    level.flat = 0;
    level.openMembers = 0;
  }

  /** Spreads the current tile's packed words over 64, in place and from the last. */
  private void flatten(Level tile) {
    int packed = words.size();
    while (words.size() < tile.first + 64) {
      words.add(0);
    }
    long open = tile.may & ~tile.must;
    for (int i = 63; packed <= tile.first + i; i--) {
      long word = (open >>> i & 1) != 0 ? words.get(--packed) : -(tile.must >>> i & 1);
      words.set(tile.first + i, word);
    }
    tile.flat = -1L;
  }

  /** Stores a level's current block and returns its members. */
  private long store(int index) {
    Level level = levels[index];
    long members = level.openMembers + Blocks.rows(level.must, shiftOf(index));
    if (index == 0) {
      tileMembers += (int) members;
      addHeader(level.may, level.must, firstHalf(level), level.flat != 0);
      level.first = words.size();
    } else {
      Level parent = levels[index + 1];
      parent.addChild(toNode(index, (int) (parent.openMembers + members)));
    }
    return members;
  }

  private Node toNode(int index, int runningCount) {
    Level level = levels[index];
    boolean hasFlat = level.flat != 0;
    Node node =
        new Node(
            level.may,
            level.must,
            runningCount,
            level.takeChildren(),
            Tiles.OWN + level.first,
            hasFlat);
    if (index == 1) {
      if (hasFlat) {
        addHeader(level.flat, 0, 0, false);
      }
      level.first = headers.size();
      spans.add(node);
    }
    return node;
  }

  private int firstHalf(Level tile) {
    int stored = tile.flat != 0 ? -1 : (int) (tile.may & ~tile.must);
    return 64 * Integer.bitCount((int) tile.must & ~stored)
        + Words.countFew(words.array(), tile.first, tile.first + Integer.bitCount(stored));
  }

  private void addHeader(long may, long must, int firstHalf, boolean flat) {
    headers.add(may);
    headers.add(must);
    headers.add(Tiles.link(tileMembers, firstHalf, levels[0].first, flat));
  }

  @Override
  public Plane build() {
    int top = levels.length - 1;
    for (int index = 0; index < top; index++) {
      close(index);
    }
    int firstWord = Tiles.OWN + headers.size();
    long[] data = Tiles.allocate(firstWord + words.size());
    System.arraycopy(headers.array(), 0, data, Tiles.OWN, headers.size());
    System.arraycopy(words.array(), 0, data, firstWord, words.size());
    for (int at = Tiles.OWN; at < firstWord; at += Tiles.SIZE) {
      data[at + Tiles.LINK] += Tiles.link(0, 0, firstWord, false);
    }
    for (Node span : spans) {
      span.headers = data;
      span.words = data;
    }
    long count = levels[top].openMembers + Blocks.rows(levels[top].must, shiftOf(top));
    return new ResidentPlane(length, toNode(top, 0), count, data.length);
  }
}
