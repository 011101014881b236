package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Table;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A contest on each of the real indexes. */
interface IndexContest<D extends Serializable, W extends Enum<W>> extends Contest<D, W> {
  @Override
  default List<String> subjects() {
    return Index.NAMES;
  }

  @Override
  default Optional<Path> source() {
    return Optional.of(Index.folder());
  }

  @Override
  default long digest(Object result) {
    return Digests.of(result);
  }

  static List<Estimate> onEachIndex(Function<String, Estimate> figure) {
    return Index.NAMES.stream().map(figure).toList();
  }

  /** Returns a table with a column for each index, between one of labels and one of means. */
  static Table tableByIndex(String firstHead) {
    List<String> heads = new ArrayList<>(List.of(firstHead));
    heads.addAll(Index.NAMES);
    heads.add("Geometric mean");
    return new Table(heads.toArray(String[]::new));
  }

  /** Returns a row of a {@link #tableByIndex}. */
  static List<String> row(
      String label, Function<String, Estimate> figure, Function<Estimate, String> text) {
    List<Estimate> figures = onEachIndex(figure);
    List<String> cells = new ArrayList<>(List.of(label));
    figures.forEach(each -> cells.add(text.apply(each)));
    cells.add(text.apply(Estimate.geometricMean(figures)));
    return cells;
  }

  /** Returns a row of a {@link #tableByIndex} that has no mean. */
  static List<String> row(String label, UnaryOperator<String> text) {
    return Stream.of(Stream.of(label), Index.NAMES.stream().map(text), Stream.of(""))
        .flatMap(Function.identity())
        .toList();
  }
}
