package dev.maskfuse.bench.harness;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Does some works at a size and at ten times that, to show how their cost grows. It has no peer.
 */
public abstract class Growth<W extends Enum<W>> implements Contest<Integer, W> {
  private static final String SMALL = "4000";
  private static final String LARGE = "40000";
  private static final String CONTESTANT = "maskfuse";

  private final List<W> works;
  private final Function<W, String> label;

  /** Takes works whose labels call the size n. */
  protected Growth(List<W> works, Function<W, String> label) {
    this.works = works;
    this.label = label;
  }

  /** Prepares the works for a size. */
  protected abstract Worker<W> worker(int size) throws Exception;

  @Override
  public final List<String> subjects() {
    return List.of(SMALL, LARGE);
  }

  @Override
  public final Integer load(String subject) {
    return Integer.valueOf(subject);
  }

  @Override
  public final List<Contestant<Integer, W>> contestants(Integer data) {
    return List.of(Contestant.of(CONTESTANT, works, this::worker));
  }

  @Override
  public final Map<String, Table> tables(Figures figures) {
    Table table = new Table("Work", "Time, n = 4,000", "Allocated", "Time for ten times n");
    for (W work : works) {
      Estimate small = figures.time(SMALL, work, CONTESTANT);
      table.add(
          label.apply(work),
          small.asTime(),
          Text.bytes(figures.allocation(SMALL, work, CONTESTANT)),
          figures.time(LARGE, work, CONTESTANT).over(small).asRatio());
    }
    return Map.of("growth", table);
  }
}
