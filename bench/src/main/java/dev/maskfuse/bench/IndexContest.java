package dev.maskfuse.bench;

import dev.maskfuse.examples.BitmapIndex;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** A workload that runs once over every group of consecutive bitmaps in a real index. */
public abstract class IndexContest extends Contest {
  /** The index. */
  @Param({
    "census-income",
    "census1881",
    "census1881_srt",
    "uscensus2000",
    "weather_sept_85_srt",
    "wikileaks-noquotes"
  })
  public String index = "";

  Plane[] planes = {};
  RoaringBitmap[] bitmaps = {};
  long length;

  @Override
  void prepare() throws IOException {
    BitmapIndex loaded = RealIndexes.read(index);
    planes = loaded.planes().toArray(Plane[]::new);
    length = planes[0].length();
    bitmaps = loaded.bitmaps().toArray(RoaringBitmap[]::new);
  }

  /** Folds the groups' answers, so that a wrong one is not hidden by another. */
  final long overGroups(int size, IntToLongFunction answer) {
    return digest(planes.length - size + 1, answer);
  }

  static long digest(int groups, IntToLongFunction answer) {
    long digest = 0;
    for (int i = 0; i < groups; i++) {
      digest = 31 * digest + answer.applyAsLong(i);
    }
    return digest;
  }
}
