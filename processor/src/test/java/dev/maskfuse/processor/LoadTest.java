package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.processor.RandomProgram.Vocabulary;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Many threads share planes and lanes of every form, masks and kernels. */
class LoadTest {
  private static final int LENGTH = 70_000;
  private static final int PROGRAMS = 12;

  private static final List<TerminalCheck> TERMINALS =
      List.of(SetTerminal.COUNT, SetTerminal.KEEP, AggregateTerminal.SUM, AggregateTerminal.GROUP);

  /** A call on shared operands, and its right answer. */
  private record Job(Supplier<Object> call, Object answer) {}

  @TestFactory
  Stream<DynamicTest> threadsGetTheSameAnswersAndChangeNothing() {
    DynamicTest platform =
        dynamicTest(
            "32 platform threads", () -> load(() -> Executors.newFixedThreadPool(32), 32, 150));
    DynamicTest virtual =
        dynamicTest("10,000 virtual threads", () -> load(LoadTest::virtualThreads, 10_000, 2));
    return Runtime.version().feature() < 21 ? Stream.of(platform) : Stream.of(platform, virtual);
  }

  private static ExecutorService virtualThreads() throws ReflectiveOperationException {
    return (ExecutorService)
        Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
  }

  private static void load(Callable<ExecutorService> executors, int threads, int calls) {
    Seeds.forEach(
        1,
        random -> {
          Inputs inputs = new Inputs(LENGTH, Numbers.random(LENGTH, random), random);
          List<Trial> trials = trials(inputs, random);
          List<Job> jobs = new ArrayList<>(sharedMasks(inputs));
          trials.forEach(trial -> jobs.addAll(jobs(trial)));
          jobs.add(batchedCount(random));
          List<Object> before = contents(inputs);
          run(executors.call(), threads, calls, jobs);
          assertEquals(before, contents(inputs));
          trials.forEach(trial -> trial.check(TERMINALS));
        });
  }

  private static List<Trial> trials(Inputs inputs, Random random) {
    List<RandomProgram> programs =
        IntStream.range(0, PROGRAMS)
            .mapToObj(
                i -> new RandomProgram(Seeds.pick(random, List.of(Vocabulary.values())), random))
            .toList();
    Compiled compiled = Compiled.of(TerminalCheck.source(TERMINALS, programs));
    return IntStream.range(0, PROGRAMS)
        .mapToObj(i -> new Trial(compiled, i, inputs, programs.get(i).evaluate(inputs), random))
        .toList();
  }

  private static List<Job> jobs(Trial trial) {
    Plane rows = Form.BUILT.make(trial.expected());
    List<Job> jobs = new ArrayList<>();
    for (String className : Trial.CLASSES) {
      jobs.add(new Job(() -> trial.call(className, "count"), trial.expected().count()));
      jobs.add(new Job(() -> trial.call(className, "keep"), rows));
      Supplier<Object> sum =
          () -> {
            Object result = trial.call(className, "sum");
            return result instanceof Throwable ? result.getClass() : result;
          };
      jobs.add(new Job(sum, AggregateTerminal.SUM.answer(trial)));
    }
    return jobs;
  }

  /** Masks that no thread has planned yet. */
  private static List<Job> sharedMasks(Inputs inputs) {
    Object[] operands = inputs.arguments();
    Mask either = Masks.anyOf((Plane) operands[0], (Plane) operands[1]);
    Mask flagged = either.and((BoolLane) operands[Inputs.PLANES]);
    LongPredicate inEither = row -> inputs.inPlane(0, row) || inputs.inPlane(1, row);
    LongPredicate inFlagged =
        inEither.and(row -> inputs.flag(0, row) && !inputs.flagIsNull(0, row));
    return List.of(
        new Job(either::count, Model.ofRows(LENGTH, inEither).count()),
        new Job(flagged::count, Model.ofRows(LENGTH, inFlagged).count()));
  }

  /** Counts that go through the pool of scratch memory. */
  private static Job batchedCount(Random random) {
    Compiled compiled =
        Compiled.of(
            "@MaskProgram static long f(Plane a, Plane b, Plane c) {"
                + " return anyOf(a, b).andNot(c).count(); }");
    List<Model> sets =
        Stream.generate(() -> Model.ofRows(LENGTH, row -> random.nextInt(70) == 0))
            .limit(3)
            .toList();
    Object[] planes = sets.stream().map(Form.BUILT::make).toArray();
    LongPredicate member =
        sets.get(0)
            .membership()
            .or(sets.get(1).membership())
            .and(sets.get(2).membership().negate());
    long count = Model.ofRows(LENGTH, member).count();
    return new Job(
        () -> Stream.generate(() -> compiled.kernel("f", planes)).limit(100).distinct().toList(),
        List.of(count));
  }

  private static List<Object> contents(Inputs inputs) {
    List<Object> contents = new ArrayList<>();
    for (Object operand : inputs.arguments()) {
      if (operand instanceof Plane plane) {
        contents.add(Model.read(plane));
      } else if (operand instanceof BoolLane lane) {
        contents.add(List.of(Model.read(lane.toPlane()), Model.read(lane.validRows())));
      } else if (operand instanceof ValueLane lane) {
        contents.add(LongStream.range(0, LENGTH).mapToObj(row -> value(lane, row)).toList());
      }
    }
    return contents;
  }

  private static Object value(ValueLane lane, long row) {
    if (lane instanceof DoubleLane doubles) {
      return doubles.get(row);
    }
    return lane instanceof IntLane ints ? ints.get(row) : ((LongLane) lane).get(row);
  }

  @SuppressWarnings("ThreadPriorityCheck") // Yielding only makes threads interleave more.
  private static void run(ExecutorService executor, int threads, int calls, List<Job> jobs)
      throws InterruptedException, ExecutionException {
    CountDownLatch ready = new CountDownLatch(threads);
    List<Callable<Void>> tasks = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      int first = thread / 4;
      tasks.add(
          () -> {
            ready.countDown();
            ready.await();
            for (int call = 0; call < calls; call++) {
              Job job = jobs.get((first + call) % jobs.size());
              assertEquals(job.answer, job.call.get());
              Thread.yield();
            }
            return null;
          });
    }
    try {
      for (Future<Void> done : executor.invokeAll(tasks)) {
        done.get();
      }
    } finally {
      executor.shutdown();
    }
  }
}
