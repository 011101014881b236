package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The same kernels on 2<sup>20</sup> random rows in direct buffers, and in heap arrays. */
public class BufferBench extends Contest {
  private static final int ROWS = 1 << 20;

  /** The four-plane count, the same from bit 3 of each buffer, {@code x > 0}, or a sum. */
  @Param({"bits", "skewedBits", "compare", "sum"})
  public String work = "";

  private final Plane[] heapPlanes = new Plane[4];
  private final Plane[] directPlanes = new Plane[4];
  private IntLane heapLane = IntLane.wrap(new int[0]);
  private IntLane directLane = heapLane;

  @Override
  void prepare() {
    Random random = new Random(1);
    int skew = work.equals("skewedBits") ? 3 : 0;
    for (int i = 0; i < 4; i++) {
      long[] words = random.longs(ROWS / 64 + 1).toArray();
      ByteBuffer bytes = direct(8 * words.length);
      bytes.asLongBuffer().put(words);
      directPlanes[i] = Plane.wrap(bytes, skew, ROWS);
      heapPlanes[i] =
          Plane.wrap(BitSet.valueOf(words).get(skew, 64 * words.length).toLongArray(), ROWS);
    }
    int[] values = random.ints(ROWS).toArray();
    ByteBuffer bytes = direct(4 * ROWS);
    bytes.asIntBuffer().put(values);
    heapLane = IntLane.wrap(values);
    directLane = IntLane.wrap(bytes);
  }

  private static ByteBuffer direct(int size) {
    return ByteBuffer.allocateDirect(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private long run(Plane[] planes, IntLane lane) {
    return switch (work) {
      case "compare" -> PlaneQueriesKernels.positiveIn(lane, 0, ROWS);
      case "sum" -> PlaneQueriesKernels.sumIn(planes[0], lane);
      default -> IndexQueriesKernels.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
    };
  }

  @Benchmark
  public long maskfuse() {
    return run(directPlanes, directLane);
  }

  @Benchmark
  public long heapArrays() {
    return run(heapPlanes, heapLane);
  }
}
