package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import org.roaringbitmap.RoaringBitmap;

/**
 * {@link FourPlaneBench} in a JVM whose kernel has also been run on every borrowed form of plane.
 */
public class SharedKernelBench extends FourPlaneContest {
  private static final int ROWS = 300_000;

  @Override
  Plane plane(int i) {
    return planes[i];
  }

  @Override
  void prepare() throws IOException {
    super.prepare();
    Random random = new Random(1);
    long[] words = random.longs(ROWS / 64 + 1).toArray();
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(random.ints(200, 0, ROWS).toArray());
    Plane[] forms = {
      Plane.wrap(words, ROWS),
      Plane.wrap(bitmap, ROWS),
      Plane.of(bitmap, ROWS),
      Plane.wrap(ByteBuffer.allocateDirect(ROWS / 8), 0, ROWS),
      Plane.of(words, ROWS)
    };
    for (int call = 0; call < 3_000; call++) {
      int[] at = random.ints(4, 0, forms.length).toArray();
      IndexQueriesKernels.fourPlanes(forms[at[0]], forms[at[1]], forms[at[2]], forms[at[3]]);
    }
  }
}
