package dev.maskfuse.bench;

import dev.maskfuse.examples.BitmapIndex;
import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.BitSetUtil;

/** The four-plane count on census-income, the one index dense enough to keep as flat words. */
public class FlatBench extends Contest {
  private Plane[] planes = {};
  private FlatPeers peers = new FlatPeers(new long[0][], 0);

  @Override
  void prepare() throws IOException {
    BitmapIndex index = RealIndexes.read("census-income");
    int size = (int) (index.length() + 63) / 64;
    planes = index.planes().toArray(Plane[]::new);
    peers =
        new FlatPeers(
            index.bitmaps().stream()
                .map(bitmap -> Arrays.copyOf(BitSetUtil.toLongArray(bitmap), size))
                .toArray(long[][]::new),
            (int) index.length());
  }

  private long overGroups(IntToLongFunction answer) {
    return IndexContest.digest(planes.length - 3, answer);
  }

  @Benchmark
  public long maskfuse() {
    return overGroups(
        i ->
            IndexQueriesKernels.fourPlanes(planes[i], planes[i + 1], planes[i + 2], planes[i + 3]));
  }

  @Benchmark
  public long fusedLoop() {
    return overGroups(peers::fusedLoop);
  }

  @Benchmark
  public long lucene() {
    return overGroups(peers::lucene);
  }

  @Benchmark
  public long bitSet() {
    return overGroups(peers::bitSet);
  }
}
