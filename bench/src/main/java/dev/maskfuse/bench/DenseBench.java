package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** Counts {@code ((a & b) | c) & ~d} on 2<sup>20</sup> rows of random words. */
public class DenseBench extends Contest {
  private static final int ROWS = 1 << 20;

  private final Plane[] resident = new Plane[4];
  private final Plane[] wrapped = new Plane[4];
  private final Random random = new Random(1);
  private final long[][] words =
      Stream.generate(() -> random.longs(ROWS / 64).toArray()).limit(4).toArray(long[][]::new);
  private final FlatPeers peers = new FlatPeers(words, ROWS);

  @Override
  void prepare() {
    Arrays.setAll(resident, i -> Plane.of(words[i], ROWS));
    Arrays.setAll(wrapped, i -> Plane.wrap(words[i], ROWS));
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
    return peers.lucene(0);
  }

  @Benchmark
  public long bitSet() {
    return peers.bitSet(0);
  }
}
