package dev.maskfuse.bench.runs;

/** Filters packed booleans a word at a time, into a reused array. */
final class PackedFilter {
  private PackedFilter() {}

  /** Uniform words need only a count, and a mixed word one step for each of its runs. */
  static long[] filter(long[] words, long[] keepWords, long[] out) {
    long pending = 0;
    int position = 0;
    for (int i = 0; i < words.length; i++) {
      long mask = keepWords[i];
      int kept = Long.bitCount(mask);
      long bits = words[i] == 0 ? 0 : words[i] == -1L ? lowBits(kept) : compress(words[i], mask);
      pending |= bits << position;
      if ((position & 63) + kept >= 64) {
        out[position >>> 6] = pending;
        pending = bits >>> 1 >>> ~position;
      }
      position += kept;
    }
    out[position >>> 6] = pending;
    return out;
  }

  private static long compress(long word, long mask) {
    long bits = 0;
    for (long edges = word ^ (word << 1); edges != 0; edges &= edges - 1) {
      bits ^= ~lowBits(Long.bitCount(mask & (Long.lowestOneBit(edges) - 1)));
    }
    return bits & lowBits(Long.bitCount(mask));
  }

  private static long lowBits(int count) {
    return count == 64 ? -1L : (1L << count) - 1;
  }
}
