package dev.maskfuse.examples;

import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowIdSequence;
import dev.maskfuse.runtime.address.Run;
import dev.maskfuse.runtime.address.ZoneMap;
import java.io.PrintStream;

/** Plans the reads for {@code WHERE x IS NULL} on 10 million rows, without touching a row. */
public final class ScanPlanDemo {
  private static final int FRAGMENTS = 10;
  private static final long FRAGMENT_ROWS = 1_000_000;
  private static final long ZONE_ROWS = 8_192;

  private ScanPlanDemo() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    run(System.out);
  }

  static void run(PrintStream out) {
    ZoneMap zones = zones();
    RowAddressMap deleted = new RowAddressMap();
    deleted.insertFragment(2);
    deleted.insertRun(1, 250_000, 300_000);
    deleted.insert(RowAddress.of(3, 17));

    RowAddressMask wanted = zones.mayBeNull().and(RowAddressMask.block(deleted));
    long rows = 0;
    for (long fragment = 0; fragment < FRAGMENTS; fragment++) {
      long first = RowAddress.of(fragment, 0);
      RowIdSequence ids = RowIdSequence.builder().range(first, first + FRAGMENT_ROWS).build();
      for (Run read : ids.offsetRuns(wanted)) {
        out.printf("Read [%s, %s) of fragment %s%n", read.start(), read.end(), fragment);
        rows += read.end() - read.start();
      }
    }
    out.printf("%s of %s rows need a recheck.%n", rows, FRAGMENTS * FRAGMENT_ROWS);
  }

  /** The column was added to the table after its first 3.5 million rows, which are null. */
  private static ZoneMap zones() {
    ZoneMap.Builder zones = ZoneMap.builder();
    for (long fragment = 0; fragment < FRAGMENTS; fragment++) {
      for (long start = 0; start < FRAGMENT_ROWS; start += ZONE_ROWS) {
        long end = Math.min(start + ZONE_ROWS, FRAGMENT_ROWS);
        long nulls = 3_500_000 - fragment * FRAGMENT_ROWS - start;
        zones.addZone(fragment, start, end, 0, 100, Math.max(0, Math.min(nulls, end - start)));
      }
    }
    return zones.build();
  }
}
