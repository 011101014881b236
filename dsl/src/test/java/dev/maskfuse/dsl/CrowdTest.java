package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.gt;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.SegmentFile;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Segments;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Many threads fetch from one mapped file, and ask more shapes than the cache of kernels holds. */
@Tag("slow")
class CrowdTest {
  private static final int ROWS = 70_000;
  private static final int ENTRIES = 8;
  private static final int QUERIES = 4_000;

  /** Virtual threads, on a JDK that has them. */
  private static ExecutorService manyThreads() throws ReflectiveOperationException {
    return Runtime.version().feature() < 21
        ? Executors.newCachedThreadPool()
        : (ExecutorService)
            Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "ALWAYS"})
  void eachGetsItsOwnAnswer(Mode mode) throws ReflectiveOperationException {
    check(mode, Executors.newCachedThreadPool(), 40);
    check(mode, manyThreads(), 400);
  }

  private static void check(Mode mode, ExecutorService executor, int threads) {
    Random random = new Random(threads);
    List<BitSet> planes =
        Stream.generate(() -> Samples.model(ROWS, random).toBitSet()).limit(ENTRIES).toList();
    int[] values = random.ints(ROWS, 0, 1_000).toArray();
    SegmentFile file =
        Segments.of(
            ROWS,
            writer -> {
              writer.put("values", IntLane.wrap(values));
              for (int k = 0; k < ENTRIES; k++) {
                writer.put("plane " + k, Plane.of(planes.get(k), ROWS));
              }
            });
    CyclicBarrier start = new CyclicBarrier(threads);
    List<Callable<Integer>> tasks = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      Random own = new Random(thread);
      tasks.add(
          () -> {
            int arrival = start.await();
            for (int query = 0; query < QUERIES / threads; query++) {
              // Half of the shapes are shared with other threads.
              ask(file, planes, values, own.nextBoolean() ? new Random(query) : own);
            }
            return arrival;
          });
    }
    Modes.in(
        mode,
        () ->
            assertDoesNotThrow(
                () -> {
                  for (Future<Integer> task : executor.invokeAll(tasks)) {
                    task.get();
                  }
                }));
    executor.shutdown();
  }

  private static void ask(SegmentFile file, List<BitSet> planes, int[] values, Random random) {
    BitSet expected = new BitSet();
    int bound = random.nextInt(1_000);
    IntStream.range(0, ROWS).filter(row -> values[row] > bound).forEach(expected::set);
    Mask mask = gt(file.intLane("values"), bound);
    for (int k = 0; k < ENTRIES; k++) {
      Plane plane = file.plane("plane " + k);
      int operator = random.nextInt(4);
      mask =
          List.<BiFunction<Mask, Plane, Mask>>of(Mask::and, Mask::or, Mask::xor, Mask::andNot)
              .get(operator)
              .apply(mask, plane);
      List.<BiConsumer<BitSet, BitSet>>of(BitSet::and, BitSet::or, BitSet::xor, BitSet::andNot)
          .get(operator)
          .accept(expected, planes.get(k));
    }
    assertEquals(expected.cardinality(), mask.count());
  }
}
