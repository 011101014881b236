package dev.maskfuse.bench;

import java.util.BitSet;
import java.util.stream.Stream;
import org.apache.lucene.util.FixedBitSet;

/** Counts {@code ((a & b) | c) & ~d} on flat words, in three ways that reuse their scratch. */
final class FlatPeers {
  private final long[][] words;
  private final FixedBitSet[] fixed;
  private final BitSet[] sets;
  private final FixedBitSet fixedScratch;
  private final BitSet setScratch;

  FlatPeers(long[][] words, int length) {
    this.words = words;
    fixed = Stream.of(words).map(bits -> new FixedBitSet(bits, length)).toArray(FixedBitSet[]::new);
    sets = Stream.of(words).map(BitSet::valueOf).toArray(BitSet[]::new);
    fixedScratch = new FixedBitSet(length);
    setScratch = new BitSet(length);
  }

  /** Takes the four operands from {@code first} on, as the others do. */
  long lucene(int first) {
    System.arraycopy(words[first], 0, fixedScratch.getBits(), 0, words[first].length);
    fixedScratch.and(fixed[first + 1]);
    fixedScratch.or(fixed[first + 2]);
    return FixedBitSet.andNotCount(fixedScratch, fixed[first + 3]);
  }

  long bitSet(int first) {
    setScratch.clear();
    setScratch.or(sets[first]);
    setScratch.and(sets[first + 1]);
    setScratch.or(sets[first + 2]);
    setScratch.andNot(sets[first + 3]);
    return setScratch.cardinality();
  }

  long fusedLoop(int first) {
    long[] a = words[first];
    long[] b = words[first + 1];
    long[] c = words[first + 2];
    long[] d = words[first + 3];
    int count = 0;
    for (int i = 0; i < a.length; i++) {
      count += Long.bitCount(((a[i] & b[i]) | c[i]) & ~d[i]);
    }
    return count;
  }
}
