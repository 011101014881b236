package dev.maskfuse.bench;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Effort;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Heats;
import dev.maskfuse.bench.harness.Manual;
import dev.maskfuse.bench.harness.Progress;
import dev.maskfuse.bench.harness.Results;
import dev.maskfuse.bench.lanes.ColumnBench;
import dev.maskfuse.bench.lanes.FlightsBench;
import dev.maskfuse.bench.lanes.PredicateBench;
import dev.maskfuse.bench.planes.BatchBench;
import dev.maskfuse.bench.planes.BuildBench;
import dev.maskfuse.bench.planes.CursorBench;
import dev.maskfuse.bench.planes.EditBench;
import dev.maskfuse.bench.planes.FilterBench;
import dev.maskfuse.bench.planes.FirstCallBench;
import dev.maskfuse.bench.planes.KernelBench;
import dev.maskfuse.bench.planes.MixBench;
import dev.maskfuse.bench.planes.OnceBench;
import dev.maskfuse.bench.planes.ReopenBench;
import dev.maskfuse.bench.planes.RoutesBench;
import dev.maskfuse.bench.planes.ScaleBench;
import dev.maskfuse.bench.planes.SegmentBench;
import dev.maskfuse.bench.planes.TierBench;
import dev.maskfuse.bench.planes.WideBench;
import dev.maskfuse.bench.runs.AddressBench;
import dev.maskfuse.bench.runs.GrowthBench;
import dev.maskfuse.bench.runs.RunEndBench;
import dev.maskfuse.bench.threads.ThreadsBench;
import dev.maskfuse.bench.totals.GroupBench;
import dev.maskfuse.bench.totals.QueryGrowthBench;
import dev.maskfuse.bench.totals.TpchBench;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Runs the benchmarks, and draws the manual's figures from their results. */
public final class Suite {
  static final List<Contest<?, ?>> CONTESTS =
      List.of(
          new FilterBench(),
          new TierBench(),
          new KernelBench(),
          new WideBench(),
          new BatchBench(),
          new BuildBench(),
          new ColumnBench(),
          new PredicateBench(),
          new FlightsBench(),
          new TpchBench(),
          new GroupBench(),
          new CursorBench(),
          new SegmentBench(),
          new ReopenBench(),
          new EditBench(),
          new MixBench(),
          new ScaleBench(),
          new RoutesBench(),
          new ThreadsBench(),
          new GrowthBench(),
          new QueryGrowthBench(),
          new AddressBench(),
          new RunEndBench(),
          new FirstCallBench(),
          new OnceBench(),
          new CompileBench());

  /** The argument that runs nothing, and only draws the figures again. */
  private static final String DRAW = "draw";

  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  private Suite() {}

  /**
   * Takes any number of {@link Selection}s, or none for every contest. The properties are {@code
   * rounds}, the number of forks; {@code quick}; {@code write}, which keeps the results of whole
   * contests unless it is false; and {@code resume}, a folder for their {@link Progress}.
   */
  public static void main(String[] args) throws Exception {
    if (List.of(args).equals(List.of(DRAW))) {
      draw(Results.read(Path.of(Manual.RESULTS)));
      return;
    }
    boolean quick = Boolean.getBoolean("quick");
    int forks = Integer.getInteger("rounds", Effort.MIN_FORKS);
    boolean write =
        !quick && forks >= Effort.MIN_FORKS && !"false".equals(System.getProperty("write"));
    String resume = System.getProperty("resume", "");
    for (Selection selection : selections(List.of(args), quick)) {
      Contest<?, ?> contest = selection.contest();
      Optional<Path> absent = contest.source().filter(source -> !Files.exists(source));
      if (absent.isPresent()) {
        OUT.printf(
            "Left out %s: %s is absent. See docs/performance.md.%n", contest.name(), absent.get());
        continue;
      }
      Effort effort = quick ? Effort.quick(forks) : Effort.full(forks);
      Figures figures =
          write && selection.hasTables() && !resume.isEmpty()
              ? new Progress(Path.of(resume))
                  .resume(
                      contest.name(),
                      contest.subjects(),
                      subject -> runAlone(contest, subject, effort))
              : Heats.run(contest, selection.subjects(), selection.contestants(), effort, OUT);
      if (write && selection.hasTables()) {
        Results results = Results.read(Path.of(Manual.RESULTS));
        results.put(contest, figures);
        results.write(Path.of(Manual.RESULTS));
        draw(results);
      }
      if (selection.hasTables()) {
        new TreeMap<>(contest.tables(figures))
            .values()
            .forEach(table -> OUT.printf("%n%s%n", table));
      } else {
        OUT.printf("%n%s%n", figures.plain());
      }
    }
  }

  private static Figures runAlone(Contest<?, ?> contest, String subject, Effort effort)
      throws Exception {
    return Heats.run(
        contest, Pattern.compile(subject, Pattern.LITERAL), Selection.ANY, effort, OUT);
  }

  private static List<Selection> selections(List<String> args, boolean quick) {
    if (!args.isEmpty()) {
      return args.stream().map(arg -> Selection.parse(arg, CONTESTS)).toList();
    }
    return quick
        ? List.of(new Selection(CONTESTS.get(0), Selection.ANY, FilterBench.QUICK, true))
        : CONTESTS.stream().map(contest -> Selection.parse(contest.name(), CONTESTS)).toList();
  }

  private static void draw(Results results) throws IOException {
    for (Map.Entry<Path, String> file : Manual.draw(Path.of(""), CONTESTS, results).entrySet()) {
      Files.writeString(file.getKey(), file.getValue());
    }
  }
}
