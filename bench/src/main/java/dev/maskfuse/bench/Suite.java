package dev.maskfuse.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Runs the benchmarks, and prints the tables of {@code docs/performance.md} or writes them there.
 */
public final class Suite {
  private static final String FIRST_CALL = FirstCall.class.getSimpleName();
  private static final String SIZES = "Sizes";

  /** What the quick mode runs. */
  private static final List<String> QUICK =
      List.of(
          "\\.(Count|Pair|Flat|Limit|Scale|Copy)Bench",
          "SharedKernelBench.(maskfuse|roaringSplit)$",
          FIRST_CALL,
          SIZES);

  private Suite() {}

  /**
   * Takes JMH's own options, which override the defaults; {@code Sizes} selects the size tables.
   * The properties are {@code rounds}, {@code quick}, and {@code write}, which by default is true
   * if there are no options.
   */
  public static void main(String[] args)
      throws CommandLineOptionException, IOException, RunnerException {
    boolean quick = Boolean.getBoolean("quick");
    CommandLineOptions given =
        new CommandLineOptions(quick && args.length == 0 ? QUICK.toArray(String[]::new) : args);
    List<String> wanted = given.getIncludes();
    List<RunResult> results = new ArrayList<>();
    if (!Set.of(SIZES, FIRST_CALL).containsAll(wanted) || wanted.isEmpty()) {
      for (int round = quick ? 1 : Integer.getInteger("rounds", 1); round > 0; round--) {
        for (Options heat : Heats.of(warm(given, quick).build())) {
          results.addAll(new Runner(heat).run());
        }
      }
    }
    if (wanted.isEmpty() || wanted.contains(FIRST_CALL)) {
      results.addAll(
          new Runner(common(new OptionsBuilder()).include(FIRST_CALL).forks(5).build()).run());
    }
    List<Standings> contests = Standings.of(results);
    List<Table> tables = new ArrayList<>(contests.stream().map(Results::table).toList());
    if (!Files.isDirectory(RealIndexes.folder())) {
      System.out.printf(
          "%nLeft out the real indexes: %s is absent. Set -Dmaskfuse.data.%n",
          RealIndexes.folder());
    } else if (wanted.isEmpty() || wanted.contains(SIZES)) {
      tables.addAll(List.of(Sizes.heap(), Sizes.heapAtScale(), Sizes.stored()));
    }
    PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    tables.forEach(table -> out.print("\n" + table));
    String write = System.getProperty("write", "");
    if (write.isEmpty() ? args.length == 0 : Boolean.parseBoolean(write)) {
      Manual.update(Path.of("docs"), tables, contests);
    }
  }

  /** Returns the names of the classes that read a real index. */
  static List<String> indexContests() {
    Stream<String> byIndex =
        Heats.entries(List.of(), List.of()).stream()
            .filter(entry -> entry.getParams().orElse(Map.of()).containsKey("index"))
            .map(BenchmarkListEntry::getUserClassQName);
    return Stream.concat(byIndex, Stream.of(FlatBench.class.getName())).distinct().toList();
  }

  private static ChainedOptionsBuilder common(ChainedOptionsBuilder options) {
    return options
        .timeUnit(TimeUnit.NANOSECONDS)
        .shouldFailOnError(true)
        // Without a fixed, pre-touched heap, peers that allocate look far worse than they are.
        .jvmArgs(
            "-Xms1g",
            "-Xmx1g",
            "-XX:+AlwaysPreTouch",
            "-Dmaskfuse.data=" + RealIndexes.folder().resolve("..").normalize());
  }

  private static ChainedOptionsBuilder warm(CommandLineOptions given, boolean quick) {
    ChainedOptionsBuilder options =
        common(new OptionsBuilder().parent(given))
            .exclude(FIRST_CALL)
            .mode(Mode.AverageTime)
            .addProfiler(GCProfiler.class)
            .forks(given.getForkCount().orElse(1))
            .warmupIterations(given.getWarmupIterations().orElse(quick ? 7 : 15))
            .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(200)))
            .measurementIterations(given.getMeasurementIterations().orElse(5))
            .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(80)));
    if (!Files.isDirectory(RealIndexes.folder())) {
      indexContests().forEach(contest -> options.exclude(Pattern.quote(contest + ".")));
    }
    if (!Files.exists(FlightsBench.file())) {
      options.exclude("FlightsBench");
    }
    if (!NativeLoops.areAvailable()) {
      System.out.println("Left out the C loops: they need gcc and AVX2.");
      options.exclude("LimitBench");
    }
    return options;
  }
}
