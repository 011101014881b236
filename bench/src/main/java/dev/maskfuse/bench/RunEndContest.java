package dev.maskfuse.bench;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.RunEndBool;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.LongStream;

/** A workload on 10 million booleans in random runs that average 1,000 rows. */
public abstract class RunEndContest extends Contest {
  static final int ROWS = 10_000_000;

  RunEndBool lane = RunEndBool.of(new long[0], false);
  long[] words = {};

  @Override
  void prepare() {
    LongStream ends = new Random(1).longs(1, ROWS).distinct().limit(ROWS / 1_000 - 1).sorted();
    lane = RunEndBool.of(LongStream.concat(ends, LongStream.of(ROWS)).toArray(), false);
    words = lane.toWords();
  }

  @Override
  Object comparable(Object result) {
    if (result instanceof BoolLane other) {
      return BitSet.valueOf(other.toWords());
    }
    return result instanceof long[] packed ? BitSet.valueOf(packed) : result;
  }
}
