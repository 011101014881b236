package dev.maskfuse.runtime.parallel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Latches force each interleaving. The timeout only turns a deadlock into a failure. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SchedulingTest {
  private static final long SPAN = 1 << 18;
  private static final long LENGTH = 100 * SPAN + 5;

  private final ExecutorService pool = Executors.newSingleThreadExecutor();
  private final Parallel two = Parallel.on(pool, 2);

  @AfterEach
  void stopPool() {
    pool.shutdownNow();
  }

  private static long rows(Parallel parallel) {
    return parallel.count(LENGTH, (lo, hi) -> hi - lo);
  }

  @Test
  void needsNothingOfTheExecutor() {
    Executor refusing =
        task -> {
          throw new RejectedExecutionException();
        };
    assertEquals(LENGTH, rows(Parallel.on(refusing, 4)));
    assertEquals(LENGTH, rows(Parallel.on(Runnable::run, Integer.MAX_VALUE)));
  }

  @Test
  void tasksThatStartAfterTheCallDoNothing() {
    List<Runnable> queued = new ArrayList<>();
    AtomicLong seen = new AtomicLong();
    Parallel.on(queued::add, 4).count(LENGTH, (lo, hi) -> seen.addAndGet(hi - lo));
    assertEquals(3, queued.size());
    queued.forEach(Runnable::run);
    assertEquals(LENGTH, seen.get());
  }

  @Test
  void nestsOnOneThread() throws Exception {
    assertEquals(2 * LENGTH, pool.submit(() -> two.count(2 * SPAN, (lo, hi) -> rows(two))).get());
  }

  @Test
  void aBrokenExecutorEndsTheJob() {
    List<Runnable> queued = new ArrayList<>();
    AtomicInteger calls = new AtomicInteger();
    Parallel broken =
        Parallel.on(
            task -> {
              queued.add(task);
              throw new IllegalStateException();
            },
            2);
    assertThrows(
        IllegalStateException.class,
        () -> broken.count(LENGTH, (lo, hi) -> (long) calls.incrementAndGet()));
    queued.forEach(Runnable::run);
    assertEquals(0, calls.get());
  }

  /** Runs two pieces on two threads, so that one of them ends wholly before the other. */
  private static boolean race(int first, IntPredicate piece) {
    Semaphore started = new Semaphore(0);
    Semaphore firstEnded = new Semaphore(0);
    Job job =
        new Job(
            2,
            i -> {
              started.release();
              if (i != first) {
                firstEnded.acquireUninterruptibly();
              } else {
                started.acquireUninterruptibly(2);
              }
              return piece.test(i);
            });
    for (int i = 0; i < 2; i++) {
      new Thread(
              () -> {
                job.run();
                firstEnded.release();
              })
          .start();
    }
    firstEnded.acquireUninterruptibly();
    firstEnded.release();
    job.close();
    return job.outcome();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void theLowestPieceDecidesWhicheverEndsFirst(int first) {
    List<Error> errors = List.of(new StackOverflowError(), new LinkageError());
    assertSame(
        errors.get(0),
        assertThrows(
            Error.class,
            () ->
                race(
                    first,
                    i -> {
                      throw errors.get(i);
                    })));
    assertTrue(race(first, i -> i == 0 || Objects.checkIndex(i, 0) > 0));
    assertThrows(
        IndexOutOfBoundsException.class,
        () -> race(first, i -> i == 1 || Objects.checkIndex(i, 0) > 0));
  }

  @Test
  void anInterruptedCallerStillWaitsForRunningPieces() {
    Thread caller = Thread.currentThread();
    Semaphore started = new Semaphore(0);
    AtomicBoolean callerDone = new AtomicBoolean();
    long count =
        two.count(
            2 * SPAN,
            (lo, hi) -> {
              if (Thread.currentThread().equals(caller)) {
                started.acquireUninterruptibly();
                caller.interrupt();
                callerDone.set(true);
              } else {
                started.release();
                while (!callerDone.get() || caller.getState() != Thread.State.WAITING) {
                  Thread.onSpinWait();
                }
              }
              return hi - lo;
            });
    assertTrue(Thread.interrupted());
    assertEquals(2 * SPAN, count);
  }

  @Test
  void aDecidedSearchStartsNoMoreExtents() {
    Collection<List<Long>> seen = new ConcurrentLinkedQueue<>();
    assertTrue(Parallel.on(Runnable::run, 2).any(LENGTH, (lo, hi) -> seen.add(List.of(lo, hi))));
    assertEquals(List.of(List.of(LENGTH, LENGTH), List.of(0L, SPAN)), List.copyOf(seen));
  }

  @Test
  void refusesBadArguments() {
    assertThrows(IllegalArgumentException.class, () -> Parallel.on(pool, 0));
    assertThrows(IllegalArgumentException.class, () -> two.count(-1, (lo, hi) -> 0L));
    assertThrows(IndexOutOfBoundsException.class, () -> two.within(3, 2).count(9, (lo, hi) -> 0L));
    assertThrows(IndexOutOfBoundsException.class, () -> two.within(3, 10).count(9, (lo, hi) -> 0L));
    assertThrows(IllegalArgumentException.class, () -> two.keep(9, (lo, hi) -> Plane.full(10)));
    long[] totals = new long[2];
    assertThrows(
        IllegalArgumentException.class, () -> two.sumBy(9, totals, totals, (lo, hi, s, c) -> {}));
    assertThrows(
        IllegalArgumentException.class,
        () -> two.sumBy(9, totals, new long[3], (lo, hi, s, c) -> {}));
    assertThrows(
        IllegalArgumentException.class, () -> two.over(RowAddressMap.of(1), fragment -> -1));
  }

  @Test
  @Timeout(10)
  void aTaskThatStartsAfterItsCallEndsAtOnce() throws Exception {
    List<Runnable> queued = new ArrayList<>();
    assertEquals(1L << 24, Parallel.on(queued::add, 2).count(1L << 24, (lo, hi) -> hi - lo));
    CompletableFuture.runAsync(queued.get(0)).get();
  }

  @Test
  void noTaskIsOfferedOnceThePiecesAreTaken() {
    List<Runnable> offered = new ArrayList<>();
    Parallel inPlace =
        Parallel.on(
            task -> {
              offered.add(task);
              task.run();
            },
            8);
    assertEquals(1L << 24, inPlace.count(1L << 24, (lo, hi) -> hi - lo));
    assertEquals(1, offered.size());
  }
}
