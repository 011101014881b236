package dev.maskfuse.bench.harness;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The JMH benchmark: one contestant on one subject. Each iteration times the contestant's next
 * work, and reports the answer of its last call beside the time.
 */
@State(Scope.Thread)
public class Fork {
  /** The class of the {@link Contest}. */
  @Param("")
  public String contest = "";

  /** The name of the {@link Contestant}. */
  @Param("")
  public String contestant = "";

  /** The file that holds the subject's serialized data. */
  @Param("")
  public String data = "";

  /** See {@link Effort}. */
  @Param("0")
  public int warmUpSeconds;

  private Iterator<Callable<Object>> turns = Collections.emptyIterator();
  private Callable<Object> work = Object::new;
  private ToLongFunction<Object> digest = result -> 0;

  /** Carries the answer to the process that compares it. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Outcome {
    private Object result = new Object();
    private ToLongFunction<Object> digest = any -> 0;

    /** Returns the digest, folded into the bits that JMH's doubles hold exactly. */
    public long answer() {
      long all = digest.applyAsLong(result);
      return (all ^ (all >>> 32)) & ((1L << 52) - 1);
    }
  }

  @Setup(Level.Trial)
  public void enter() throws Exception {
    Contest<?, ?> entered =
        Class.forName(contest).asSubclass(Contest.class).getConstructor().newInstance();
    enter(entered);
  }

  private <D extends Serializable, W extends Enum<W>> void enter(Contest<D, W> entered)
      throws Exception {
    D subject = Data.read(Path.of(data));
    Contestant<D, W> self =
        entered.contestants(subject).stream()
            .filter(each -> each.name().equals(contestant))
            .findAny()
            .orElseThrow();
    Worker<W> worker = self.preparation().prepare(subject);
    if (!self.cold()) {
      // A digest can run the contestant's own code in a new way, which would undo its compilation.
      for (W each : self.works()) {
        entered.digest(worker.run(each));
      }
      // Leaves the data as a long-running service would have it: compacted, in the old generation.
      System.gc();
      WarmUp.untilCompiled(worker, self.works(), warmUpSeconds, self.compilesMasks());
    }
    List<Callable<Object>> calls = new ArrayList<>();
    self.works().forEach(each -> calls.add(() -> worker.run(each)));
    turns = Stream.iterate(0, i -> i + 1).map(i -> calls.get(i % calls.size())).iterator();
    digest = entered::digest;
  }

  @Setup(Level.Iteration)
  public void takeTurn() {
    work = turns.next();
  }

  @Benchmark
  public void run(Outcome outcome) throws Exception {
    outcome.result = work.call();
    outcome.digest = digest;
  }
}
