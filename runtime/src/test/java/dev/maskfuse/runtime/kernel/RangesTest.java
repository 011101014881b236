package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import org.junit.jupiter.api.Test;

class RangesTest {
  @Test
  void aRangeHasExactSummariesAtEveryLevel() {
    Seeds.forEach(
        2_000,
        random -> {
          int shift = 6 * random.nextInt(4);
          long[] ends = Samples.range(192L << shift, random);
          long lo = ends[0];
          long hi = ends[1];
          long start = 64L << shift;
          long touched = 0;
          long covered = 0;
          for (int i = 0; i < 64; i++) {
            long from = start + ((long) i << shift);
            long rows = Math.min(hi, from + (1L << shift)) - Math.max(lo, from);
            touched |= rows > 0 ? 1L << i : 0;
            covered |= rows == 1L << shift ? 1L << i : 0;
          }
          assertEquals(hi - lo, Ranges.count(lo, hi));
          assertEquals(touched, Ranges.may(lo, hi, start, shift));
          assertEquals(covered, Ranges.must(lo, hi, start, shift));
          long children = random.nextLong();
          assertEquals(children & covered, Ranges.inside(children, lo, hi, start, shift));
          if (shift == Blocks.SPAN) {
            assertEquals(covered | ~touched, Ranges.flat(lo, hi, start));
            int i = random.nextInt(64);
            if ((touched & ~covered & (1L << i)) == 0) {
              assertEquals(
                  (covered >>> i & 1) != 0 ? covered : ~touched, Ranges.alike(lo, hi, start, i));
            }
          }
        });
  }
}
