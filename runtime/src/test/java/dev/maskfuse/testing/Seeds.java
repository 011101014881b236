package dev.maskfuse.testing;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Runs a property once for each seed. {@code -Dmaskfuse.seed=N} runs only that seed. */
public final class Seeds {
  /** A check on random inputs. */
  public interface Property {
    void check(Random random) throws Exception;
  }

  private Seeds() {}

  public static void forEach(int count, Property property) {
    Long only = Long.getLong("maskfuse.seed");
    for (long seed : only == null ? LongStream.range(0, count).toArray() : new long[] {only}) {
      try {
        // Neighbouring seeds would start Random with nearly the same values.
        property.check(new Random(new SplittableRandom(seed).nextLong()));
      } catch (Exception | AssertionError e) {
        throw new AssertionError("Failed with -Dmaskfuse.seed=" + seed + ": " + e, e);
      }
    }
  }

  public static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
