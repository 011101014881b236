package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/** Finds the maximal runs of a selection that is one run. */
public class IterateRunBench extends Contest {
  /** The run's length. */
  @Param({"10000", "100000", "1000000", "10000000"})
  public int rows;

  private final RowAddressMap map = new RowAddressMap();
  private final RoaringBitmap bitmap = new RoaringBitmap();
  private long digest;
  private long start;
  private long end;

  @Override
  void prepare() {
    map.insertRun(0, 0, rows);
    bitmap.add(0L, rows);
  }

  @Benchmark
  public long maskfuse() {
    digest = 0;
    map.forEachRun((fragment, from, to) -> digest = 31 * digest + from + to);
    return digest;
  }

  /** Reads the run containers in place, and joins runs across them. */
  @Benchmark
  public long roaringContainers() {
    long result = 0;
    long from = 0;
    long to = 0;
    for (ContainerPointer at = bitmap.getContainerPointer();
        at.getContainer() != null;
        at.advance()) {
      RunContainer runs = (RunContainer) at.getContainer();
      for (int i = 0; i < runs.numberOfRuns(); i++) {
        long first = ((long) at.key() << 16) + runs.getValue(i);
        if (first != to) {
          result = 31 * result + from + to;
          from = first;
        }
        to = first + runs.getLength(i) + 1;
      }
    }
    return 31 * result + from + to;
  }

  @Benchmark
  public long roaringPerRow() {
    digest = 0;
    start = 0;
    end = 0;
    bitmap.forEach(
        (int row) -> {
          if (row != end) {
            digest = 31 * digest + start + end;
            start = row;
          }
          end = row + 1L;
        });
    return 31 * digest + start + end;
  }
}
