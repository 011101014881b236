package dev.maskfuse.bench.runs;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;

/** Run-end booleans beside packed words, on 10 million rows in random runs that average 1,000. */
public final class RunEndBench implements SingleSubject<RunEndBench.Work> {
  private static final int ROWS = 10_000_000;
  private static final int RUNS = ROWS / 1_000;

  /** The two sparse filters lie on either side of where {@code filter} changes its method. */
  enum Work {
    ENCODE("encode packed words", "Copying the words"),
    DECODE("decode to packed words", "Copying the words"),
    FILTER_HALF("filter by half of the rows", "A loop on packed words"),
    FILTER_SOME("filter by one row for each run", "Testing each row's bit"),
    FILTER_FEW("filter by one row for 20 runs", "Testing each row's bit");

    final String label;
    final String peer;

    Work(String label, String peer) {
      this.label = label;
      this.peer = peer;
    }
  }

  private static final class Inputs {
    final Random random = new Random(1);
    final RunEndBool lane =
        RunEndBool.of(
            LongStream.concat(LongStream.of(rows(RUNS - 1)), LongStream.of(ROWS)).toArray(), false);
    final long[] words = lane.toWords();
    final long[] half = random.longs(words.length).toArray();
    final long[] some = rows(RUNS);
    final long[] few = rows(RUNS / 20);

    long[] rows(int size) {
      return random.longs(1, ROWS).distinct().limit(size).sorted().toArray();
    }
  }

  @Override
  public List<Contestant<String, Work>> contestants(String subject) {
    return List.of(
        Contestant.of("maskfuse", List.of(Work.values()), any -> runEnds(new Inputs())),
        Contestant.of("packed", List.of(Work.values()), any -> packed(new Inputs())));
  }

  private static Worker<Work> runEnds(Inputs in) {
    Plane half = Plane.of(in.half, ROWS);
    Plane some = plane(in.some);
    Plane few = plane(in.few);
    return work ->
        switch (work) {
          case ENCODE -> RunEndBool.encode(in.words, ROWS);
          case DECODE -> in.lane.toWords();
          case FILTER_HALF -> in.lane.filter(half);
          case FILTER_SOME -> in.lane.filter(some);
          case FILTER_FEW -> in.lane.filter(few);
        };
  }

  private static Plane plane(long[] rows) {
    Plane.Builder plane = Plane.builder(ROWS);
    LongStream.of(rows).forEach(plane::add);
    return plane.build();
  }

  private static Worker<Work> packed(Inputs in) {
    long[] out = new long[in.words.length];
    return work ->
        switch (work) {
          case ENCODE, DECODE -> in.words.clone();
          case FILTER_HALF -> PackedFilter.filter(in.words, in.half, out);
          case FILTER_SOME -> take(in.words, in.some);
          case FILTER_FEW -> take(in.words, in.few);
        };
  }

  private static long[] take(long[] words, long[] rows) {
    long[] taken = new long[(rows.length + 63) / 64];
    for (int i = 0; i < rows.length; i++) {
      taken[i >>> 6] |= ((words[(int) (rows[i] >>> 6)] >>> rows[i]) & 1) << i;
    }
    return taken;
  }

  @Override
  public long digest(Object result) {
    long[] words = result instanceof BoolLane lane ? lane.toWords() : (long[]) result;
    return BitSet.valueOf(words).stream().asLongStream().sum();
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    for (Work work : Work.values()) {
      table.addWork(
          "Run-end booleans: " + work.label,
          figures.time(SUBJECT, work, "maskfuse"),
          work.peer,
          figures.speedUp(SUBJECT, work, "maskfuse", "packed"));
    }
    return Map.of("other work", table);
  }
}
