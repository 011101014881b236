package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.FacetOutput;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;

/**
 * Gathers a filter's rows in a tree of bounded size, and counts every facet against that tree each
 * time that it fills. Only the filter's summaries and mixed words are written, into reused memory.
 */
public final class FacetCounter extends FacetOutput {
  /** 64 KB of the filter stay in a core's own cache while the facets stream past. */
  private static final int MAX_LONGS = 1 << 13;

  private final Plane[] facets;
  private final long[] counts;
  private final int rootShift;
  private final TreeBuilder filter;

  /** Zeroes the counts. */
  public FacetCounter(Plane[] facets, long[] counts, long length) {
    this.facets = facets;
    this.counts = counts;
    rootShift = Blocks.rootShift(length);
    filter = new TreeBuilder(length);
    Arrays.fill(counts, 0, facets.length, 0);
  }

  @Override
  public void addChildren(long start, int shift, long children) {
    filter.addChildren(start, shift, children);
    countIfFull();
  }

  @Override
  public void addWord(long row, long word) {
    filter.addWord(row, word);
    countIfFull();
  }

  @Override
  public long[] buffer(int count) {
    return filter.buffer(count);
  }

  @Override
  public void addWords(long start, long[] words, int count) {
    filter.addWords(start, words, count);
    countIfFull();
  }

  @Override
  public void addChild(Block source, long row, int shift) {
    filter.addChild(source, row, shift);
    countIfFull();
  }

  private void countIfFull() {
    if (filter.longs() >= MAX_LONGS) {
      finish();
    }
  }

  @Override
  public void finish() {
    Node root = filter.lend();
    for (int i = 0; root.may != 0 && i < facets.length; i++) {
      Node facet = (Node) Operand.of(facets[i], "facet").root();
      counts[i] += Intersections.count(root, facet, 0, rootShift);
    }
    filter.clear();
  }
}
