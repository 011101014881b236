package dev.maskfuse.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks and prints the tables of {@code docs/performance.md}. */
public final class Suite {
  private Suite() {}

  /**
   * Takes JMH's own options, which override the defaults. {@code Sizes} selects the size tables.
   */
  public static void main(String[] args)
      throws CommandLineOptionException, IOException, RunnerException {
    CommandLineOptions given = new CommandLineOptions(args);
    boolean hasIndexes = Files.isDirectory(RealIndexes.folder());
    List<Table> tables = new ArrayList<>();
    if (!given.getIncludes().equals(List.of("Sizes"))) {
      List<RunResult> results = new ArrayList<>();
      for (int round = Integer.getInteger("rounds", 1); round > 0; round--) {
        results.addAll(new Runner(options(given, hasIndexes).build()).run());
      }
      tables.addAll(Results.tables(results));
    }
    if (!hasIndexes) {
      System.out.printf(
          "%nLeft out the real indexes: %s is absent. Set -Dmaskfuse.data.%n",
          RealIndexes.folder());
    } else if (given.getIncludes().isEmpty() || given.getIncludes().contains("Sizes")) {
      tables.addAll(List.of(Sizes.heap(), Sizes.stored()));
    }
    PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    tables.forEach(table -> out.print("\n" + table));
  }

  /** Returns the names of the classes that take {@link IndexContest#index}. */
  static List<String> indexContests() {
    return BenchmarkList.defaultList()
        .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())
        .stream()
        .filter(entry -> entry.getParams().orElse(Map.of()).containsKey("index"))
        .map(BenchmarkListEntry::getUserClassQName)
        .distinct()
        .toList();
  }

  private static ChainedOptionsBuilder options(CommandLineOptions given, boolean hasIndexes) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .parent(given)
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .shouldFailOnError(true)
            .forks(given.getForkCount().orElse(1))
            .warmupIterations(given.getWarmupIterations().orElse(7))
            .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(200)))
            .measurementIterations(given.getMeasurementIterations().orElse(5))
            .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(80)))
            // Without a fixed, pre-touched heap, peers that allocate look far worse than they are.
            .jvmArgs(
                "-Xms1g",
                "-Xmx1g",
                "-XX:+AlwaysPreTouch",
                "-Dmaskfuse.data=" + RealIndexes.folder().resolve("..").normalize());
    if (!hasIndexes) {
      indexContests().forEach(contest -> options.exclude(Pattern.quote(contest + ".")));
    }
    if (!Files.exists(FlightsBench.file())) {
      options.exclude("FlightsBench");
    }
    return options;
  }
}
