package dev.maskfuse.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** A page of sparse planes that are spread over 100 million rows, and meet only in the last 1%. */
public class LatePageBench extends PageContest {
  private static final int ROWS = 100_000_000;
  private static final int SHARED = 100;

  /** About how many members each plane has. */
  @Param({"1000", "30000", "1000000"})
  public int members;

  @Override
  void prepare() {
    Random random = new Random(1);
    int[] shared = random.ints(SHARED, ROWS - ROWS / 100, ROWS).toArray();
    List<RoaringBitmap> operands = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      int remainder = i;
      int[] own = random.ints(members, 0, ROWS / 3).map(k -> 3 * k + remainder).sorted().toArray();
      RoaringBitmap bitmap = RoaringBitmap.bitmapOf(own);
      bitmap.add(shared);
      operands.add(bitmap);
    }
    use(operands, ROWS);
  }
}
