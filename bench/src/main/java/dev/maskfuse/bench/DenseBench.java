package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.util.BitSet;
import java.util.Random;
import org.apache.lucene.util.FixedBitSet;
import org.openjdk.jmh.annotations.Benchmark;

/** Counts {@code ((a & b) | c) & ~d} on 2<sup>20</sup> rows of random words. */
public class DenseBench extends Contest {
  private static final int ROWS = 1 << 20;

  private final Plane[] resident = new Plane[4];
  private final Plane[] wrapped = new Plane[4];
  private final FixedBitSet[] fixed = new FixedBitSet[4];
  private final BitSet[] sets = new BitSet[4];
  private final FixedBitSet fixedScratch = new FixedBitSet(ROWS);
  private final BitSet setScratch = new BitSet(ROWS);

  @Override
  void prepare() {
    Random random = new Random(1);
    for (int i = 0; i < 4; i++) {
      long[] words = random.longs(ROWS / 64).toArray();
      resident[i] = Plane.of(words, ROWS);
      wrapped[i] = Plane.wrap(words, ROWS);
      fixed[i] = new FixedBitSet(words, ROWS);
      sets[i] = BitSet.valueOf(words);
    }
  }

  @Benchmark
  public long maskfuse() {
    return IndexQueriesKernels.fourPlanes(resident[0], resident[1], resident[2], resident[3]);
  }

  @Benchmark
  public long maskfuseWrapped() {
    return IndexQueriesKernels.fourPlanes(wrapped[0], wrapped[1], wrapped[2], wrapped[3]);
  }

  @Benchmark
  public long lucene() {
    System.arraycopy(fixed[0].getBits(), 0, fixedScratch.getBits(), 0, ROWS / 64);
    fixedScratch.and(fixed[1]);
    fixedScratch.or(fixed[2]);
    return FixedBitSet.andNotCount(fixedScratch, fixed[3]);
  }

  @Benchmark
  public long bitSet() {
    setScratch.clear();
    setScratch.or(sets[0]);
    setScratch.and(sets[1]);
    setScratch.or(sets[2]);
    setScratch.andNot(sets[3]);
    return setScratch.cardinality();
  }
}
