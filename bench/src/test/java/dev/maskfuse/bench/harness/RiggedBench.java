package dev.maskfuse.bench.harness;

import java.util.List;
import java.util.Map;

/** Has a contestant that is right, and one that is wrong on its second work. */
public final class RiggedBench implements SingleSubject<RiggedBench.Work> {
  enum Work {
    FIRST,
    SECOND
  }

  @Override
  public List<Contestant<String, Work>> contestants(String subject) {
    List<Work> works = List.of(Work.values());
    return List.of(
        Contestant.<String, Work>of("right", works, data -> work -> work == Work.FIRST ? 1L : 2L)
            .onFirstCall(),
        Contestant.<String, Work>of("wrong", works, data -> work -> 1L).onFirstCall());
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    return Map.of();
  }
}
