package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;

/** The four-plane count on long planes. Time should grow no faster than the rows. */
@Fork(jvmArgsAppend = {"-Xms3g", "-Xmx3g"})
public class ScaleBench extends Contest {
  /** The length. */
  @Param({"100000000", "1000000000"})
  public int rows;

  /** Whether each plane has a random half of the rows, or a random one in 10,000. */
  @Param({"dense", "sparse"})
  public String share = "";

  private final Plane[] planes = new Plane[4];
  private final RoaringBitmap[] bitmaps = new RoaringBitmap[4];

  @Override
  void prepare() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 4; i++) {
      bitmaps[i] = bitmap(rows, share, random);
      planes[i] = Plane.of(bitmaps[i], rows);
    }
  }

  static RoaringBitmap bitmap(int rows, String share, SplittableRandom random) {
    return share.equals("dense")
        ? BitSetUtil.bitmapOf(random.longs(rows / 64).toArray())
        : RoaringBitmap.bitmapOf(random.ints(rows / 10_000, 0, rows).sorted().toArray());
  }

  @Benchmark
  public long maskfuse() {
    return IndexQueriesKernels.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
  }

  @Benchmark
  public long roaringInPlace() {
    return FourPlaneContest.inPlace(bitmaps, 0);
  }

  @Benchmark
  public long roaringSplit() {
    return FourPlaneContest.split(bitmaps, 0);
  }
}
