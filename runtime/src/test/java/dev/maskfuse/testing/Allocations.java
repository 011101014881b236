package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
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

  /** Fails unless some work allocates fewer bytes than a limit. */
  public static void assertBelow(long limit, Runnable work) {
    long bytes = bytes(work);
    assertTrue(bytes < limit, "Allocated %,d bytes, and the limit is %,d".formatted(bytes, limit));
  }
}
