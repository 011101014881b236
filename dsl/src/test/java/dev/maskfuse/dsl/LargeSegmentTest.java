package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.max;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.ne;
import static dev.maskfuse.dsl.Masks.times;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.SegmentFile;
import dev.maskfuse.testing.Jvm;
import dev.maskfuse.testing.Segments;
import dev.maskfuse.testing.TotalsOracle;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file past 2 GiB, and twelve times the heap, is written and queried in a process of its own. */
class LargeSegmentTest {
  private static final int ROWS = 1 << 28;

  /** The rows of the pattern that each lane repeats. It is prime, so no two zones are alike. */
  private static final int PERIOD = 1_000_003;

  @Test
  @Tag("slow")
  void threeGibibytesNeedOnly256Megabytes(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path file = folder.resolve("large");
    assertEquals(List.of("equal"), Jvm.run(Jvm.command(LargeSegmentTest.class, file)));
    assertTrue(Files.size(file) > 3L << 30);
  }

  public static void main(String[] args) throws IOException {
    int[] pattern = new SplittableRandom(1).ints(PERIOD, 0, 1 << 30).toArray();
    IntLane narrow = IntLane.wrap(repeated(pattern, Path.of(args[0] + ".ints"), 0));
    IntLane codes = IntLane.wrap(repeated(pattern, Path.of(args[0] + ".codes"), 20));
    List<String> names = IntStream.range(0, 1 << 10).mapToObj("name %04d"::formatted).toList();
    Path path =
        Segments.write(
            Path.of(args[0]),
            ROWS,
            writer ->
                writer
                    .put("wide", times(narrow, 1_000_003))
                    .put("narrow", narrow)
                    .put("name", StringLane.wrap(codes, names))
                    .put("half", lt(narrow, 1 << 29).keep()));

    SegmentFile file = SegmentFile.open(path);
    file.verify();
    Totals totals =
        where(file.plane("half"))
            .and(gt(file.longLane("wide"), 1_000_003L << 28))
            .and(ne(file.stringLane("name"), "name 0300"))
            .aggregate(count(), sum(file.intLane("narrow")), max(file.longLane("wide")));
    LongSummaryStatistics expected =
        IntStream.range(0, ROWS)
            .mapToLong(row -> pattern[row % PERIOD])
            .filter(value -> value < 1 << 29 && value > 1 << 28 && value >> 20 != 300)
            .summaryStatistics();
    assertEquals(
        List.of(List.of(expected.getCount(), expected.getSum(), expected.getMax() * 1_000_003)),
        TotalsOracle.read(totals));
    assertEquals(1_000_003L * pattern[(ROWS - 1) % PERIOD], file.longLane("wide").get(ROWS - 1));
    System.out.println("equal");
  }

  private static IntBuffer repeated(int[] pattern, Path path, int shift) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            path,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      IntBuffer ints =
          file.map(FileChannel.MapMode.READ_WRITE, 0, (long) Integer.BYTES * ROWS)
              .order(ByteOrder.nativeOrder())
              .asIntBuffer();
      IntStream.range(0, ROWS).forEach(row -> ints.put(row, pattern[row % PERIOD] >> shift));
      return ints;
    }
  }
}
