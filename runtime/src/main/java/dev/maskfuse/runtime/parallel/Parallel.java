package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.address.FragmentLengths;
import dev.maskfuse.runtime.address.RowAddressMap;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * Runs queries on several threads, with the answers of one. It is immutable and safe to share, and
 * it starts no threads: it offers tasks to an executor, which it never shuts down.
 *
 * <pre>{@code
 * Parallel parallel = Parallel.on(pool, 4);
 * long n = parallel.count(length, (lo, hi) -> OrdersKernels.openInWindow(open, deleted, lo, hi));
 * }</pre>
 *
 * <p>The one exception is {@link #aggregate}, whose sums and means of doubles depend in their last
 * bits on the number of threads.
 *
 * <p>A query is cut into pieces, which the calling thread and those tasks take in ascending order.
 * A call waits for the pieces that are running and never for a task to start. So the executor may
 * be saturated, have one thread, run tasks on the caller's thread, or be running the caller.
 *
 * <ul>
 *   <li>When a call returns or throws, none of its pieces is running and none will start.
 *   <li>If pieces fail, the call throws what the lowest of them threw, unwrapped.
 *   <li>After a {@link RejectedExecutionException} the call goes on with the threads that it has.
 *   <li>An interrupt does not stop a call, and the thread's interrupt status stays set.
 * </ul>
 */
public final class Parallel extends Extents {
  private Parallel(Workers workers) {
    super(workers, null);
  }

  /**
   * Returns a runner that uses at most {@code threads} threads for each call, the caller's
   * included.
   *
   * @throws IllegalArgumentException if {@code threads} is not positive
   */
  public static Parallel on(Executor executor, int threads) {
    Objects.requireNonNull(executor, "executor");
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, but is " + threads);
    }
    return new Parallel(new Workers(executor, threads));
  }

  /**
   * Returns the same queries over only the rows {@code [lo, hi)}. Each throws {@link
   * IndexOutOfBoundsException} unless {@code 0 <= lo <= hi <= length}.
   */
  public Extents within(long lo, long hi) {
    return new Extents(workers, new Window(lo, hi));
  }

  /**
   * Returns the queries over a map's fragments as they are now. It reads the lengths here, on the
   * calling thread, and copies no rows.
   *
   * @throws IllegalArgumentException if a length is outside {@code [0, 2^32]}
   */
  public SelectedFragments over(RowAddressMap map, FragmentLengths lengths) {
    return new SelectedFragments(workers, map, lengths);
  }
}
