package dev.maskfuse.testing;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Runs a property once for each seed. {@code -Dmaskfuse.seed=N} runs only that seed, and {@code
 * -Dmaskfuse.share=N} only the first N percent, on smaller samples.
 */
public final class Seeds {
  /** A check on random inputs. */
  public interface Property {
    void check(Random random) throws Exception;
  }

  private Seeds() {}

  public static void forEach(int count, Property property) {
    Long only = Long.getLong("maskfuse.seed");

    for (long seed :
        only == null ? LongStream.range(0, share(count)).toArray() : new long[] {only}) {
      try {
        // Neighbouring seeds would start Random with nearly the same values.
        property.check(new Random(new SplittableRandom(seed).nextLong()));
      } catch (Exception | AssertionError e) {
        throw new AssertionError("Failed with -Dmaskfuse.seed=" + seed + ": " + e, e);
      }
    }
  }

  /** Returns the part of some amount of work that this run does. */
  public static int share(int whole) {
    return Math.max(1, whole * Integer.getInteger("maskfuse.share", 100) / 100);
  }

  /** Returns whether every seed runs, so that a test may ask how often some case arose. */
  public static boolean areAllRun() {
    return Long.getLong("maskfuse.seed") == null && Integer.getInteger("maskfuse.share") == null;
  }

  public static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
