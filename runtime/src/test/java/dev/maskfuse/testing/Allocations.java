package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.maskfuse.runtime.Vectorization;
import java.lang.management.ManagementFactory;

/** Reads the current thread's allocation counter. */
public final class Allocations {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocations() {}

  /** Returns the fewest bytes that one of a few runs allocates, which leaves out class loading. */
  public static long bytes(Runnable work) {
    long fewest = Long.MAX_VALUE;
    for (int run = 0; run < 4; run++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      work.run();
      fewest = Math.min(fewest, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return fewest;
  }

  /**
   * Returns the same without waiting on the scalar path. On the vector path it first gives the JIT
   * compiler up to a minute, since vectors are objects until their loop is compiled.
   */
  public static long bytesOnceWarm(Runnable work) {
    long deadline = System.nanoTime() + (Vectorization.isActive() ? 60_000_000_000L : 0);
    long bytes = bytes(work);
    while (bytes > 0 && System.nanoTime() - deadline < 0) {
      bytes = bytes(work);
    }
    return bytes;
  }

  /** Fails unless some work allocates fewer bytes than a limit. */
  public static void assertBelow(long limit, Runnable work) {
    long bytes = bytes(work);
    assertTrue(bytes < limit, "Allocated %,d bytes, and the limit is %,d".formatted(bytes, limit));
  }
}
