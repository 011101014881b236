package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Checks the terminals that give rows out, stop at a number of them or count them by facet. */
final class RowTerminals {
  private static final List<String> NAMES =
      List.of("atLeast", "rowsInto", "offsetsInto", "forEachRow", "forEachRun", "countEach");

  /** A walk over more rows than this is cut short by its callback. */
  private static final int MAX_ROWS = 3_000;

  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Compiled compiled;
  private final String suffix;
  private final Function<Object[], Object[]> arguments;
  private final Model expected;
  private final Random random;

  /** {@code arguments} puts the mask's arguments before the terminal's. */
  RowTerminals(
      Compiled compiled,
      String suffix,
      Function<Object[], Object[]> arguments,
      Model expected,
      Random random) {
    this.compiled = compiled;
    this.suffix = suffix;
    this.arguments = arguments;
    this.expected = expected;
    this.random = random;
  }

  static String methods(ProgramText program, String suffix) {
    return NAMES.stream().map(name -> method(name, program, suffix)).collect(Collectors.joining());
  }

  private static String method(String terminal, ProgramText program, String suffix) {
    String name = terminal + suffix;
    return switch (terminal) {
      case "atLeast" -> program.method("boolean", name, ", long k", "atLeast(k)");
      case "rowsInto" ->
          program.method("int", name, ", long from, long[] out", "rowsInto(from, out)");
      case "offsetsInto" ->
          program.method("int", name, ", long from, int[] out", "offsetsInto(from, out)");
      case "forEachRow" ->
          program.method(
              "void", name, ", java.util.function.LongConsumer action", "forEachRow(action)");
      case "forEachRun" ->
          program.method("void", name, ", RunConsumer action", "forEachRun(action)");
      default ->
          program.method(
              "void", name, ", Plane[] facets, long[] counts", "countEach(facets, counts)");
    };
  }

  static List<? extends TerminalCheck> each() {
    return NAMES.stream().map(One::new).toList();
  }

  private record One(String terminal) implements TerminalCheck {
    /** The callback of {@code forEachRow} makes another query. */
    @Override
    public List<String> methods(ProgramText program, int number) {
      return Stream.of(terminal, terminal.equals("forEachRow") ? "atLeast" : terminal)
          .map(name -> method(name, program, String.valueOf(number)))
          .toList();
    }

    @Override
    public void check(Trial trial) {
      Inputs inputs = trial.inputs();
      new RowTerminals(
              trial.compiled(),
              String.valueOf(trial.number()),
              inputs::arguments,
              trial.expected(),
              trial.random())
          .check(terminal, inputs.models.subList(0, trial.random().nextInt(3)));
    }
  }

  /** Checks every terminal, with facets made from some models. */
  void check(List<Model> facets) {
    NAMES.forEach(terminal -> check(terminal, facets));
  }

  private void check(String terminal, List<Model> facets) {
    long from = Samples.row(expected.length(), random);
    int size = Seeds.pick(random, List.of(0, 1, 20, 64, 700));
    for (String className : Trial.CLASSES) {
      switch (terminal) {
        case "atLeast" -> checkAtLeast(className);
        case "rowsInto" -> checkPages(className, from, size);
        case "offsetsInto" -> checkOffsets(className, from, size);
        case "forEachRow" -> checkEachRow(className);
        case "forEachRun" -> checkEachRun(className);
        default -> checkFacets(className, facets);
      }
    }
  }

  private void checkAtLeast(String className) {
    long count = expected.count();
    for (long k : new long[] {Long.MIN_VALUE, 0, count / 2, count, count + 1}) {
      assertEquals(k <= count, call(className, "atLeast", k), className);
    }
  }

  private void checkFacets(String className, List<Model> facets) {
    Plane[] planes = facets.stream().map(m -> Form.any(m, random)).toArray(Plane[]::new);
    long[] actual = LongStream.range(7, 7 + planes.length).toArray();
    assertNull(call(className, "countEach", planes, actual));
    assertArrayEquals(facets.stream().mapToLong(this::countIn).toArray(), actual, className);
  }

  private void checkPages(String className, long first, int size) {
    List<Long> joined = new ArrayList<>();
    long from = first;
    int filled = size;
    for (int page = 0; page < 4 && filled == size; page++) {
      long[] out = new long[size];
      filled = assertInstanceOf(Integer.class, call(className, "rowsInto", from, out));
      Arrays.stream(out, 0, filled).forEach(joined::add);
      from = filled == 0 ? from : out[filled - 1] + 1;
    }
    assertEquals(rows(first, 4 * size), joined, className);
  }

  private void checkOffsets(String className, long from, int size) {
    int[] out = new int[size];
    int filled = assertInstanceOf(Integer.class, call(className, "offsetsInto", from, out));
    assertEquals(
        rows(from, size).stream().filter(row -> row - from <= Integer.MAX_VALUE).toList(),
        Arrays.stream(out, 0, filled).mapToObj(offset -> from + offset).toList(),
        className);
  }

  private void checkEachRun(String className) {
    List<Long> edges = new ArrayList<>();
    RunConsumer addRun = (start, end) -> edges.addAll(List.of(start, end));
    assertNull(call(className, "forEachRun", addRun));
    assertEquals(expected, new Model(expected.length(), edges), className);
  }

  private void checkEachRow(String className) {
    List<Long> rows = new ArrayList<>();
    LongConsumer addRow =
        row -> {
          if (rows.isEmpty()) {
            assertEquals(true, call(className, "atLeast", 1L), "a query inside a callback");
          }
          rows.add(row);
          if (rows.size() == MAX_ROWS) {
            throw new Enough();
          }
        };
    Object thrown = call(className, "forEachRow", addRow);
    assertEquals(expected.count() >= MAX_ROWS, thrown instanceof Enough, className + thrown);
    assertEquals(rows(0, MAX_ROWS), rows, className);
  }

  private Object call(String className, String terminal, Object... more) {
    return compiled.call(className, terminal + suffix, arguments.apply(more));
  }

  private List<Long> rows(long from, int limit) {
    List<Long> rows = new ArrayList<>();
    expected.forEachRun(
        (start, end) -> {
          for (long row = Math.max(start, from); row < end && rows.size() < limit; row++) {
            rows.add(row);
          }
        });
    return rows;
  }

  /** Between one edge of either set and the next, neither changes. */
  private long countIn(Model facet) {
    LongStream edges =
        Stream.concat(expected.edges().stream(), facet.edges().stream()).mapToLong(x -> x).sorted();
    LongPredicate both = row -> expected.contains(row) && facet.contains(row);
    return expected.isSmall()
        ? expected.toBitSet().stream().asLongStream().filter(facet.membership()).count()
        : Model.sample(expected.length(), edges, both).count();
  }
}
