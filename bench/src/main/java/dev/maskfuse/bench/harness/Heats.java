package dev.maskfuse.bench.harness;

import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs a contest. On each subject the contestants take turns, one fork each, so that a change in
 * the machine's speed falls on them all.
 */
public final class Heats<D extends Serializable, W extends Enum<W>> {
  private final Contest<D, W> contest;
  private final Effort effort;
  private final PrintStream log;
  private final Figures figures = new Figures(Machine.current());
  private final Answers answers = new Answers();

  private Heats(Contest<D, W> contest, Effort effort, PrintStream log) {
    this.contest = contest;
    this.effort = effort;
    this.log = log;
  }

  /** Runs the subjects and contestants whose names are matched. */
  public static <D extends Serializable, W extends Enum<W>> Figures run(
      Contest<D, W> contest, Pattern subjects, Pattern contestants, Effort effort, PrintStream log)
      throws Exception {
    Heats<D, W> heats = new Heats<>(contest, effort, log);
    for (String subject : contest.subjects()) {
      if (subjects.matcher(subject).matches()) {
        heats.run(subject, contestants.asMatchPredicate());
      }
    }
    return heats.figures;
  }

  private void run(String subject, Predicate<String> wanted) throws Exception {
    D data = contest.load(subject);
    contest.facts(data).forEach((name, value) -> figures.addFact(subject, name, value));
    List<Contestant<D, W>> order = new ArrayList<>(contest.contestants(data));
    List<String> names = order.stream().map(Contestant::name).toList();
    order.removeIf(contestant -> !wanted.test(contestant.name()));
    if (order.isEmpty()) {
      throw new IllegalArgumentException("The selection matches none of " + names);
    }
    Path file = Files.createTempFile("maskfuse-bench", ".ser");
    try {
      Data.write(data, file);
      for (int fork = 1; fork <= effort.forks(); fork++) {
        log.printf("%s, %s: fork %d of %d%n", contest.name(), subject, fork, effort.forks());
        for (Contestant<D, W> contestant : order) {
          record(subject, contestant, new Runner(options(contestant, file)).runSingle());
        }
        Collections.reverse(order);
      }
    } finally {
      Files.delete(file);
    }
  }

  private Options options(Contestant<D, W> contestant, Path data) {
    int works = contestant.works().size();
    List<String> flags = new ArrayList<>(contestant.jvmFlags());
    // Without a fixed, pre-touched heap, peers that allocate look far worse than they are.
    flags.add("-Xms" + contest.heapGigabytes() + "g");
    flags.add("-Xmx" + contest.heapGigabytes() + "g");
    flags.add("-XX:+AlwaysPreTouch");
    Stream.of(Data.PROPERTY, NativeLibrary.PROPERTY)
        .filter(name -> System.getProperty(name) != null)
        .forEach(name -> flags.add("-D" + name + "=" + System.getProperty(name)));
    return new OptionsBuilder()
        .include(Pattern.quote(Fork.class.getName()))
        .param("contest", contest.getClass().getName())
        .param("contestant", contestant.name())
        .param("warmUpSeconds", String.valueOf(effort.warmUpSeconds()))
        .param("data", data.toString())
        .jvmArgs(flags.toArray(String[]::new))
        .forks(1)
        .mode(contestant.cold() ? Mode.SingleShotTime : Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .warmupIterations(contestant.cold() ? 0 : works)
        .warmupTime(TimeValue.milliseconds(20))
        .measurementIterations(contestant.cold() ? works : works * effort.iterations())
        .measurementTime(TimeValue.milliseconds(effort.millis()))
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT)
        .build();
  }

  private void record(String subject, Contestant<D, W> contestant, RunResult run) {
    List<IterationResult> iterations = List.copyOf(run.getAggregatedResult().getIterationResults());
    List<W> works = contestant.works();
    int each = iterations.size() / works.size();
    for (int w = 0; w < works.size(); w++) {
      double nanos = 0;
      double bytes = 0;
      for (int i = w; i < iterations.size(); i += works.size()) {
        IterationResult iteration = iterations.get(i);
        answers.check(subject, works.get(w), contestant.name(), (long) score(iteration, "answer"));
        nanos += iteration.getPrimaryResult().getScore() / each;
        bytes += score(iteration, "gc.alloc.rate.norm") / each;
      }
      figures.addFork(subject, works.get(w), contestant.name(), nanos, bytes);
    }
  }

  private static double score(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name), name).getScore();
  }
}
