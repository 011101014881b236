package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueries;
import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.roaringbitmap.RoaringBitmap;

/**
 * The first four-plane count in a new JVM, on operands that are already built, with class loading
 * and the interpreter. It is no {@link Contest}, whose check would make the first call.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
public class FirstCall {
  private static final int ROWS = 1_000_000;

  private final RoaringBitmap[] bitmaps =
      IntStream.range(0, 4)
          .mapToObj(
              seed ->
                  RoaringBitmap.bitmapOf(new Random(seed).ints(10_000, 0, ROWS).sorted().toArray()))
          .toArray(RoaringBitmap[]::new);
  private final Plane[] planes =
      Stream.of(bitmaps).map(bitmap -> Plane.of(bitmap, ROWS)).toArray(Plane[]::new);
  private long answer;

  @TearDown
  public void check() {
    if (answer != FourPlaneContest.split(bitmaps, 0)) {
      throw new IllegalStateException("The contestants disagree");
    }
  }

  @Benchmark
  public void maskfuse() {
    answer = IndexQueriesKernels.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
  }

  @Benchmark
  public void maskfuseDirect() {
    answer = IndexQueries.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
  }

  @Benchmark
  public void roaring() {
    answer = FourPlaneContest.inPlace(bitmaps, 0);
  }
}
