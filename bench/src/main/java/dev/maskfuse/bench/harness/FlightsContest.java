package dev.maskfuse.bench.harness;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A contest on the three million flights. */
public interface FlightsContest<D extends Serializable, W extends Enum<W>> extends Contest<D, W> {
  String SUBJECT = "flights-3m";

  @Override
  default List<String> subjects() {
    return List.of(SUBJECT);
  }

  @Override
  default Optional<Path> source() {
    return Optional.of(Data.path("flights/" + SUBJECT + ".parquet"));
  }
}
