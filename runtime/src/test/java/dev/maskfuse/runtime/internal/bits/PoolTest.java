package dev.maskfuse.runtime.internal.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolTest {
  private record Member(int slot, AtomicInteger users) {}

  private final Pool<Member> pool = new Pool<>(slot -> new Member(slot, new AtomicInteger()));

  @Test
  void aMemberIsNotGivenTwiceAndAnExhaustedPoolMakesMore() {
    List<Member> taken = Stream.generate(pool::take).limit(10_000).toList();
    assertEquals(taken.size(), new HashSet<>(taken).size());
    Member spare = taken.get(taken.size() - 1);
    assertEquals(Pool.NO_SLOT, spare.slot);
    pool.release(spare.slot);
    pool.release(taken.get(5).slot);
    assertSame(taken.get(5), pool.take());
    assertEquals(Pool.NO_SLOT, pool.take().slot);
  }

  @Test
  @SuppressWarnings("ThreadPriorityCheck") // Yielding only makes threads interleave more.
  void threadsNeverShareAMember() throws Exception {
    Callable<Integer> clashes =
        () -> {
          int found = 0;
          for (int turn = 0; turn < 2_000; turn++) {
            Member member = pool.take();
            found += member.users.getAndIncrement();
            Thread.yield();
            member.users.decrementAndGet();
            pool.release(member.slot);
          }
          return found;
        };
    ExecutorService threads = Executors.newFixedThreadPool(40);
    try {
      for (Future<Integer> result : threads.invokeAll(Collections.nCopies(40, clashes))) {
        assertEquals(0, result.get());
      }
    } finally {
      threads.shutdown();
    }
  }
}
