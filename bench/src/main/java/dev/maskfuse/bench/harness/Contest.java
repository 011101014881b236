package dev.maskfuse.bench.harness;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A comparison in which contestants do the same works on the same data, and must give the same
 * answers. An implementation has a public constructor without parameters.
 *
 * @param <D> the data of one subject, which is loaded once and sent to each contestant's JVM
 * @param <W> the works
 */
public interface Contest<D extends Serializable, W extends Enum<W>> {
  /** Returns the name under which the contest is selected and stored. */
  default String name() {
    return getClass().getSimpleName();
  }

  /** Returns the names of the data sets. */
  List<String> subjects();

  /** Returns a file or folder that the contest cannot do without. */
  default Optional<Path> source() {
    return Optional.empty();
  }

  D load(String subject) throws Exception;

  /** Returns those who take part on some data. */
  List<Contestant<D, W>> contestants(D data);

  /** Returns figures that need no clock, such as sizes, by name. */
  default Map<String, Long> facts(D data) throws Exception {
    return Map.of();
  }

  /** Reduces a work's result, outside the timed call, to a number that its rivals must match. */
  default long digest(Object result) {
    return (Long) result;
  }

  /** Returns the size of each contestant's heap. */
  default int heapGigabytes() {
    return 1;
  }

  /** Returns the manual's tables, by the name in their markers. Those of one name are joined. */
  Map<String, Table> tables(Figures figures);

  /** Returns the manual's charts, by the name of their file. */
  default Map<String, Chart> charts(Figures figures) {
    return Map.of();
  }
}
