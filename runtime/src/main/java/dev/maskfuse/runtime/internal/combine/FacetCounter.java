package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.OperandReader;
import dev.maskfuse.runtime.internal.tree.RowFeed;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.FacetOutput;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a filter's words a span at a time, and counts against them the facets that have members
 * in that span. The filter's full blocks take the facets' own counts.
 */
public final class FacetCounter extends FacetOutput implements RowSink {
  private final Plane[] facets;
  private final long[] counts;
  private final int rootShift;

  /**
   * By level from spans upwards, the facets that have members in the block that was last entered.
   */
  private final @Nullable Agenda[] agendas = new Agenda[4];

  private final long[] starts = {-1, -1, -1, -1};

  private final Probe filter;
  private final RowFeed feed;
  private long[] buffer = {};

  /** Zeroes the counts. */
  public FacetCounter(Plane[] facets, long[] counts, long length) {
    this.facets = facets;
    this.counts = counts;
    rootShift = Blocks.rootShift(length);
    filter = new Probe(length);
    feed = OperandReader.feed(0, length, this);
    Arrays.fill(counts, 0, facets.length, 0);
  }

  /** Returns the facets' nodes for a block that is not before the last one of its level. */
  private Agenda enter(long start, int shift) {
    int level = (shift - Blocks.SPAN) / Blocks.STEP;
    Agenda agenda = agendas[level];
    if (agenda == null) {
      agenda = new Agenda(facets.length, true);
      agendas[level] = agenda;
    }
    if (starts[level] == start) {
      return agenda;
    }
    starts[level] = start;
    agenda.clear();
    if (shift == rootShift) {
      for (int facet = 0; facet < facets.length; facet++) {
        agenda.add(facet, (Node) Operand.of(facets[facet], "facet").top());
      }
    } else {
      int above = shift + Blocks.STEP;
      Agenda parents = enter(start & -(64L << above), above);
      int i = (int) (start >>> above) & 63;
      for (int entry; (entry = parents.take(i)) != Agenda.END; ) {
        agenda.add(parents.operand(entry), parents.node(entry).child(i));
      }
    }
    if (shift > Blocks.SPAN) {
      agenda.plan(-1L);
    }
    return agenda;
  }

  @Override
  public void addChildren(long start, int shift, long children) {
    if (children == 0) {
      return;
    }
    moveTo(start);
    if (shift == Blocks.TILE) {
      for (; children != 0; children &= children - 1) {
        filter.add(start + 64L * Long.numberOfTrailingZeros(children), -1L);
      }
      return;
    }
    Agenda agenda = enter(start, shift);
    for (int entry = 0; entry < agenda.size(); entry++) {
      int facet = agenda.operand(entry);
      Node node = agenda.node(entry);
      counts[facet] += node.storedCount(children, shift);
      for (long rest = children & ~node.counted(); rest != 0; ) {
        int i = Long.numberOfTrailingZeros(rest);
        long run = Blocks.run(rest, i);
        long lo = Blocks.childStart(start, shift, i);
        counts[facet] += Operand.of(facets[facet], "facet").count(lo, lo + Blocks.rows(run, shift));
        rest &= ~run;
      }
    }
  }

  @Override
  public void addWord(long row, long word) {
    if (word != 0) {
      moveTo(row);
      filter.add(row, word);
    }
  }

  @Override
  public void addRun(long start, long end) {
    for (long row = start & -64; row < end; row += 64) {
      addWord(row, Ranges.word(start, end, row));
    }
  }

  @Override
  public long[] buffer(int count) {
    buffer = buffer.length < count ? new long[Math.max(count, 2 * buffer.length)] : buffer;
    return buffer;
  }

  @Override
  protected void addTile(long start, long[] words, int from) {
    moveTo(start);
    filter.addTile(start, words, from);
  }

  @Override
  public void copy(Region source, long children, long start, int shift) {
    Node node = (Node) source;
    long open = children & node.open();
    long full = children & node.must;
    addChildren(start, shift, full);
    if (shift == Blocks.SPAN) {
      feed.read(node, open, start, shift);
      return;
    }
    for (; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      copy(node.child(i), -1L, Blocks.childStart(start, shift, i), shift - Blocks.STEP);
    }
  }

  private void moveTo(long row) {
    if (row >>> Blocks.GROUP > filter.start >>> Blocks.GROUP) {
      finish();
      filter.start = row & -Node.SPAN_ROWS;
    }
  }

  @Override
  public void finish() {
    if (filter.isEmpty()) {
      return;
    }
    Agenda spans = enter(filter.start, Blocks.SPAN);
    for (int entry = 0; entry < spans.size(); entry++) {
      counts[spans.operand(entry)] += filter.count(spans.node(entry));
    }
    filter.clear();
  }
}
