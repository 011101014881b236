package dev.maskfuse.bench.harness;

import java.util.List;

/** A contest on one set of made-up data, which each contestant builds from a seed. */
public interface SingleSubject<W extends Enum<W>> extends Contest<String, W> {
  String SUBJECT = "synthetic";

  @Override
  default List<String> subjects() {
    return List.of(SUBJECT);
  }

  @Override
  default String load(String subject) {
    return subject;
  }
}
