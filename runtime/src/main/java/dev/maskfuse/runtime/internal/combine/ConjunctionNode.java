package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.Marker;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Scatter;
import dev.maskfuse.runtime.internal.tree.Slots;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import org.jspecify.annotations.Nullable;

/**
 * One call's view of the rows that a node shares with another, or with its complement. Wherever the
 * other takes nothing away, the first serves as it stands. It serves only sinks that keep to {@link
 * TileSink.Order#OWN_TILES}.
 */
final class ConjunctionNode extends Node {
  /** Memory that conjunctions share, unless one reads the other. */
  static final class Workspace {
    private final Slots slots = new Slots();
    private final Marker marker = new Marker(slots);
    private final Scatter scatter = new Scatter(slots);
  }

  private final boolean complemented;
  private final Workspace workspace;
  private Node left = Branch.EMPTY;
  private Node right = Branch.EMPTY;

  /** The children in which the right side takes nothing away. */
  private long passing;

  private @Nullable ConjunctionNode below;

  ConjunctionNode(boolean complemented, Workspace workspace) {
    super(0, 0, UNCOUNTED);
    this.complemented = complemented;
    this.workspace = workspace;
  }

  /** Moves to two nodes of one block, and returns the node for their conjunction. */
  Node of(Node first, Node second) {
    passing = complemented ? ~second.may : second.must;
    if ((first.may & ~passing) == 0) {
      return first;
    }
    left = first;
    right = second;
    may = first.may & (complemented ? ~second.must : second.may);
    must = first.must & passing;
    return this;
  }

  @Override
  public Node child(int i) {
    if (Blocks.has(passing, i)) {
      return left.child(i);
    }
    if (below == null) {
      below = new ConjunctionNode(complemented, workspace);
    }
    return below.of(left.child(i), right.child(i));
  }

  @Override
  public void send(long tiles, TileSink sink) {
    long contested = tiles & open() & ~passing;
    long disjoint = contested == 0 ? 0 : disjoint(contested, sink.start);
    long unchanged = tiles & left.open() & (complemented ? passing | disjoint : passing);
    if (unchanged != 0) {
      left.send(unchanged | (tiles & ~left.may), sink);
    }
    if (contested != disjoint) {
      sink.packed(contested & ~disjoint, words(contested & ~disjoint, sink.start));
    }
  }

  /** Returns those of some tiles in which no word has members of both sides. */
  private long disjoint(long tiles, long start) {
    long known = tiles & left.open() & left.markable() & right.markable();
    if (known == 0) {
      return 0;
    }
    Marker marker = workspace.marker;
    workspace.slots.moveTo(0);
    marker.start(start, known);
    marker.add(left);
    long[] first = marker.finish();
    marker.add(right);
    long[] second = marker.finish();
    long disjoint = 0;
    for (; known != 0; known &= known - 1) {
      int i = Long.numberOfTrailingZeros(known);
      disjoint |= (Marks.may(first, i) & Marks.may(second, i)) == 0 ? 1L << i : 0;
    }
    return disjoint;
  }

  private long[] words(long tiles, long start) {
    Scatter scatter = workspace.scatter;
    long[] first = scatter.read(left, start, tiles);
    scatter.add(right);
    long[] second = scatter.finish();
    int size = 64 * Long.bitCount(tiles);
    long[] words = workspace.slots.current(size);
    long sign = complemented ? -1L : 0;
    for (int i = 0; i < size; i++) {
      words[i] = first[i] & (second[i] ^ sign);
    }
    return words;
  }
}
