package dev.maskfuse.testing;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Runs a property once for each seed. {@code -Dmaskfuse.seed=N} runs only that seed, and {@code
 * -Dmaskfuse.share=N} only the first N percent, on smaller samples. {@code -Dmaskfuse.firstSeed=N}
 * starts from that seed in place of 0.
 */
public final class Seeds {
  /** A check on random inputs. */
  public interface Property {
    void check(Random random) throws Exception;
  }

  private Seeds() {}

  public static void forEach(int count, Property property) {
    Long only = Long.getLong("maskfuse.seed");
    long first = Long.getLong("maskfuse.firstSeed", 0);
    LongStream seeds =
        only == null ? LongStream.range(first, first + share(count)) : LongStream.of(only);

    for (long seed : seeds.toArray()) {
      try {
        // Neighbouring seeds would start Random with nearly the same values.
        property.check(new Random(new SplittableRandom(seed).nextLong()));
      } catch (Exception | AssertionError e) {
        throw new AssertionError("Failed with -Dmaskfuse.seed=" + seed + ": " + e, e);
      }
    }
  }

  /** Returns the count for a costly test: all of it in the slow profile, and otherwise a third. */
  public static int costly(int count) {
    return Boolean.getBoolean("maskfuse.slow") ? count : Math.max(1, count / 3);
  }

  /** Returns the part of some amount of work that this run does. */
  public static int share(int whole) {
    return Math.max(1, whole * Integer.getInteger("maskfuse.share", 100) / 100);
  }

  /** Returns whether every seed runs, so that a test may ask how often some case arose. */
  public static boolean areAllRun() {
    return Stream.of("seed", "firstSeed", "share")
        .allMatch(option -> System.getProperty("maskfuse." + option) == null);
  }

  public static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
