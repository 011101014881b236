package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.cache.Cache;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Counts masks of distinct shapes, in a JVM of its own. */
public final class ManyShapes {
  private static final long[] WORDS = new Random(1).longs(21).toArray();
  private static final List<Plane> PLANES =
      LongStream.of(WORDS).mapToObj(word -> Plane.of(new long[] {word}, 64)).toList();

  private ManyShapes() {}

  /** Takes the number of shapes, and prints how many classes were unloaded and refused. */
  public static void main(String[] args) {
    IntStream.range(0, Integer.parseInt(args[0])).forEach(ManyShapes::check);
    System.out.println(
        ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount() + " " + Cache.REFUSALS);
  }

  /** Each step takes another operator than the last, so no two numbers give one canonical plan. */
  static void check(int number) {
    Mask mask = where(PLANES.get(0));
    long word = WORDS[0];
    int operator = 0;
    for (int step = 1; step <= 10; step++, number /= 4) {
      operator = (operator + 1 + number % 2) % 3;
      boolean negated = number % 4 >= 2;
      Rows rows = negated ? not(PLANES.get(step)) : PLANES.get(step);
      long other = negated ? ~WORDS[step] : WORDS[step];
      mask = operator == 0 ? mask.and(rows) : operator == 1 ? mask.or(rows) : mask.xor(rows);
      word = operator == 0 ? word & other : operator == 1 ? word | other : word ^ other;
    }
    if (mask.count() != Long.bitCount(word)) {
      throw new AssertionError(mask);
    }
  }
}
