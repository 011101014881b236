package dev.maskfuse.bench;

import dev.maskfuse.runtime.parallel.Parallel;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;

/** A workload on 100 million random rows, for one thread and for two. */
public abstract class ThreadContest extends Contest {
  static final int ROWS = 100_000_000;
  static final Parallel TWO = Parallel.on(ForkJoinPool.commonPool(), 2);

  /** What is read: four planes of 12.5 MB each, or an int lane of 400 MB. */
  @Param({"planes", "predicate"})
  public String work = "";

  long[][] words = {};
  int[] values = {};

  @Override
  void prepare() {
    SplittableRandom random = new SplittableRandom(1);
    if (readsPlanes()) {
      words =
          Stream.generate(() -> random.longs(ROWS / 64).toArray()).limit(4).toArray(long[][]::new);
    } else {
      values = random.ints(ROWS).toArray();
    }
  }

  final boolean readsPlanes() {
    return work.equals("planes");
  }
}
