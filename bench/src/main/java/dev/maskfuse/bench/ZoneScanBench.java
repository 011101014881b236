package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowIdSequence;
import dev.maskfuse.runtime.address.Run;
import dev.maskfuse.runtime.address.ZoneMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;

/** Goes from a zone search that matches 10 million contiguous rows to the ranges to read. */
public class ZoneScanBench extends Contest {
  private static final int ROWS = 10_000_000;
  private static final int ZONE_ROWS = 8_192;

  private final int[] nullCounts = new int[(ROWS + ZONE_ROWS - 1) / ZONE_ROWS];
  private final RowIdSequence ids = RowIdSequence.builder().range(0, ROWS).build();
  private ZoneMap zones = ZoneMap.builder().build();

  @Override
  void prepare() {
    Arrays.fill(nullCounts, 1);
    ZoneMap.Builder builder = ZoneMap.builder();
    for (int start = 0; start < ROWS; start += ZONE_ROWS) {
      builder.addZone(0, start, Math.min(ROWS, start + ZONE_ROWS), 0, 0, 1);
    }
    zones = builder.build();
  }

  @Benchmark
  public List<Run> maskfuse() {
    return ids.offsetRuns(RowAddressMask.allow(zones.isNull()));
  }

  /** Adds each zone to a bitmap as a range, and then groups the bitmap's rows one by one. */
  @Benchmark
  public List<Run> perRow() {
    RoaringBitmap found = new RoaringBitmap();
    for (int zone = 0; zone < nullCounts.length; zone++) {
      if (nullCounts[zone] > 0) {
        found.add((long) zone * ZONE_ROWS, Math.min(ROWS, (zone + 1L) * ZONE_ROWS));
      }
    }
    List<Run> ranges = new ArrayList<>();
    long[] run = {0, 0};
    found.forEach(
        (int row) -> {
          if (row != run[1]) {
            ranges.add(new Run(run[0], run[1]));
            run[0] = row;
          }
          run[1] = row + 1L;
        });
    ranges.add(new Run(run[0], run[1]));
    return ranges;
  }
}
