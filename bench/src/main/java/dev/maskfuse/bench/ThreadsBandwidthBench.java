package dev.maskfuse.bench;

import java.util.concurrent.ForkJoinTask;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Only adds up the arrays of {@link ThreadsBench}, without the library, to show how fast one thread
 * and two can read them. The sums wrap around, so that the JIT compiler can vectorise them.
 */
public class ThreadsBandwidthBench extends ThreadContest {
  private int sum(int lo, int hi) {
    return readsPlanes() ? sumWords(lo / 64, hi / 64) : sumValues(lo, hi);
  }

  private int sumWords(int from, int to) {
    long[] a = words[0];
    long[] b = words[1];
    long[] c = words[2];
    long[] d = words[3];
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += a[i] + b[i] + c[i] + d[i];
    }
    return (int) sum;
  }

  private int sumValues(int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += values[i];
    }
    return sum;
  }

  @Benchmark
  public int oneThread() {
    return sum(0, ROWS);
  }

  @Benchmark
  public int twoThreads() {
    ForkJoinTask<Integer> upper = ForkJoinTask.adapt(() -> sum(ROWS / 2, ROWS)).fork();
    return sum(0, ROWS / 2) + upper.join();
  }
}
