package dev.maskfuse.runtime.internal.bits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Vectorization;
import dev.maskfuse.testing.Allocations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * What the JIT compiler's type profiles hold depends on timing and on the rest of the application,
 * so the loops must allocate nothing without them. They run in a JVM of their own, on this one's
 * path, which waits for each compilation.
 */
class LoopAllocationTest {
  /** A few times the calls after which a method is compiled in full. */
  private static final int WARM_CALLS = 30_000;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT compiler from discarding the loops.
  private static long sink;

  @Test
  @Tag("large")
  void compiledLoopsAllocateNothingWithoutTypeProfiles() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    if (Vectorization.isActive()) {
      command.add("--add-modules=jdk.incubator.vector");
    }
    command.addAll(List.of("-Xbatch", "-XX:-UseTypeProfile"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), getClass().getName()));
    Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, java.waitFor(), output);
  }

  public static void main(String[] args) {
    Random random = new Random(1);
    int[] ints = random.ints(128).toArray();
    long[] longs = random.longs(128).toArray();
    double[] doubles = random.doubles(128).toArray();
    Map<String, IntToLongFunction> loops =
        Map.of(
            "count", from -> Loops.ACTIVE.count(longs, from, longs.length),
            "between ints", from -> Loops.ACTIVE.between(ints, from, 0, 1 << 30),
            "between longs", from -> Loops.ACTIVE.between(longs, from, 0, 1L << 62),
            "between doubles", from -> Loops.ACTIVE.between(doubles, from, 0, 0.5),
            "sum", from -> Loops.ACTIVE.sum(ints, from, longs[from]));
    loops.forEach(
        (name, loop) -> {
          call(loop, WARM_CALLS);
          assertEquals(0, Allocations.bytes(() -> call(loop, 64)), name);
        });
  }

  private static void call(IntToLongFunction loop, int times) {
    for (int i = 0; i < times; i++) {
      sink += loop.applyAsLong(i % 64);
    }
  }
}
