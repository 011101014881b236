package dev.maskfuse.bench.harness;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats work until the JIT compiler has done with it, however long each contestant needs. */
public final class WarmUp {
  private static final long WINDOW_NANOS = 400_000_000;

  /** A window counts as idle with this much compilation in it, which is 2%. */
  private static final long IDLE_MILLIS = 8;

  private static final int IDLE_WINDOWS = 2;

  /** Run-time masks get their kernels only after some work, with lulls before and between. */
  private static final int PATIENT_WINDOWS = 5;

  /** The longest wait for a figure that is published. */
  public static final int LIMIT_SECONDS = 45;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT compiler from discarding the work.
  private static volatile @Nullable Object sink;

  private WarmUp() {}

  /** Gives each work an equal share of every window, and at least one call. */
  public static <W> void untilCompiled(
      Worker<W> worker, List<W> works, int limitSeconds, boolean patient) throws Exception {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    long start = System.nanoTime();
    int windows = patient ? PATIENT_WINDOWS : IDLE_WINDOWS;
    for (int idle = 0;
        idle < windows && System.nanoTime() - start < limitSeconds * 1_000_000_000L; ) {
      long compiled = jit.getTotalCompilationTime();
      for (W work : works) {
        long turn = System.nanoTime();
        do {
          sink = worker.run(work);
        } while (System.nanoTime() - turn < WINDOW_NANOS / works.size());
      }
      idle = jit.getTotalCompilationTime() - compiled <= IDLE_MILLIS ? idle + 1 : 0;
    }
    sink = null;
  }
}
