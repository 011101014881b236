package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.Plane;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RoaringBitmapWriter;

/**
 * Edits of a plane of 100 million random rows, against cloning a Roaring bitmap and editing that.
 */
public final class EditBench implements Contest<String, EditBench.Work> {
  private static final int ROWS = 100_000_000;
  private static final int EDITS = 10_000;
  private static final int SINGLE_EDITS = 100;

  /** The shares of the rows that are members. */
  private static final List<String> SHARES = List.of("0.1%", "1%", "4%", "50%");

  enum Work {
    ONE,
    ONE_OF_TENFOLD,
    MANY
  }

  @Override
  public List<String> subjects() {
    return SHARES;
  }

  @Override
  public String load(String subject) {
    return subject;
  }

  private static RoaringBitmap members(String share) {
    double gap = Math.log1p(-Double.parseDouble(share.replace("%", "")) / 100);
    SplittableRandom random = new SplittableRandom(1);
    RoaringBitmapWriter<RoaringBitmap> writer = RoaringBitmapWriter.writer().get();
    for (int row = 0; row < ROWS; row += 1 + (int) (Math.log(1 - random.nextDouble()) / gap)) {
      writer.add(row);
    }
    RoaringBitmap bitmap = writer.get();
    bitmap.trim();
    return bitmap;
  }

  private static int[] absentRows(RoaringBitmap members) {
    return new Random(2).ints(0, ROWS).filter(row -> !members.contains(row)).limit(EDITS).toArray();
  }

  @Override
  public List<Contestant<String, Work>> contestants(String data) {
    return List.of(
        Contestant.of("plane", List.of(Work.values()), EditBench::planes),
        Contestant.of("roaring", List.of(Work.MANY), share -> roaring(share, false)),
        Contestant.of("roaringSorting", List.of(Work.MANY), share -> roaring(share, true)));
  }

  private static Worker<Work> planes(String share) {
    RoaringBitmap members = members(share);
    long[] rows = IntStream.of(absentRows(members)).asLongStream().toArray();
    Plane plane = Plane.of(members, ROWS);
    Plane tenfold = Plane.concat(Collections.nCopies(10, plane));
    return work -> {
      if (work == Work.MANY) {
        return plane.with(rows);
      }
      long count = 0;
      for (int k = 0; k < SINGLE_EDITS; k++) {
        count +=
            work == Work.ONE
                ? plane.with(rows[k]).count()
                : tenfold.with(k % 10L * ROWS + rows[k]).count();
      }
      return count;
    };
  }

  private static Worker<Work> roaring(String share, boolean sorts) {
    RoaringBitmap members = members(share);
    int[] rows = absentRows(members);
    return work -> {
      if (sorts) {
        return RoaringBitmap.or(members, RoaringBitmap.bitmapOfUnordered(rows.clone()));
      }
      RoaringBitmap copy = members.clone();
      copy.add(rows);
      return copy;
    };
  }

  @Override
  public long digest(Object result) {
    return Digests.of(result);
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table(
            "Members",
            "One `with`",
            "It allocates",
            "Its time on ten times the rows",
            "10,000 rows in one call",
            "Against Roaring");
    for (String share : SHARES) {
      Estimate one = figures.time(share, Work.ONE, "plane");
      table.add(
          share,
          one.per(SINGLE_EDITS).asTime(),
          Text.bytes(figures.allocation(share, Work.ONE, "plane") / SINGLE_EDITS),
          figures.time(share, Work.ONE_OF_TENFOLD, "plane").over(one).asRatio(),
          figures.time(share, Work.MANY, "plane").asTime(),
          figures.speedUp(share, Work.MANY, "plane", "roaring", "roaringSorting").asRatio());
    }
    return Map.of("edits", table);
  }
}
