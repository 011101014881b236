package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;

/** Tests for a key that agrees with a pattern in some bits. */
final class PatternTest extends KeyTest {
  private long pattern;
  private long care;

  PatternTest(CriterionTree tree) {
    super(tree);
  }

  PatternTest of(Values tested, long wanted, long bits) {
    values = tested;
    pattern = wanted;
    care = bits;
    return this;
  }

  /** The keys of a block share the bits above the highest in which its bounds differ. */
  @Override
  Verdict judge(long least, long greatest) {
    long varying = least == greatest ? 0 : -1L >>> Long.numberOfLeadingZeros(least ^ greatest);
    if (((least ^ pattern) & care & ~varying) != 0) {
      return Verdict.NONE;
    }
    return (care & varying) == 0 ? Verdict.ALL : Verdict.SOME;
  }

  @Override
  void test(long[] keys, long[] words, int at, int count, Workspace space) {
    for (int word = 0; word < count; word++) {
      long failing = 0;
      for (int i = 64 * word + 63; i >= 64 * word; i--) {
        long differing = (keys[i] ^ pattern) & care;
        failing = 2 * failing + ((differing | -differing) >>> 63);
      }
      words[at + word] &= ~failing;
    }
  }

  @Override
  double cost() {
    return 0.7 + readCost(values);
  }
}
