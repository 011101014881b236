package dev.maskfuse.runtime.internal.bits;

import java.util.Optional;

/**
 * The few fixed loops that have a vector form. This class is the scalar form, without branches on
 * the data.
 */
public class Loops {
  /** Chosen once, so that the JIT compiler binds calls through it statically. */
  public static final Loops ACTIVE = choose();

  /** Up to this many of 64 rows are quicker to test one by one. */
  public static final int FEW_ROWS = ACTIVE.isVector() ? 1 : 24;

  /** The same for adding them. */
  public static final int FEW_TERMS = 12;

  /**
   * A loop that picks rows takes this many at a step, there or not, so that its length is easier to
   * predict.
   */
  private static final int PICKS = 4;

  Loops() {}

  private static Loops choose() {
    Optional<Module> vector = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vector.isEmpty()) {
      return new Loops();
    }
    try {
      Loops.class.getModule().addReads(vector.get());
      return Class.forName(Loops.class.getPackageName() + ".VectorLoops")
          .asSubclass(Loops.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      System.getLogger("dev.maskfuse")
          .log(System.Logger.Level.WARNING, "The Vector API is unusable; using scalar loops", e);
      return new Loops();
    }
  }

  /** Returns the set bits of {@code words[from, to)}. */
  long count(long[] words, int from, int to) {
    long count = 0;
    // An int accumulator makes the faster loop, so take as many words as cannot overflow it.
    for (int i = from; i < to; i += 1 << 24) {
      count += Words.countFew(words, i, Math.min(to, i + (1 << 24)));
    }
    return count;
  }

  /** Returns whether this is the vector form. */
  public boolean isVector() {
    return false;
  }

  /** Returns a bit for each of 64 values that lies from {@code min} to {@code max >= min}. */
  public long between(int[] values, int from, int min, int max) {
    long width = (long) max - min + 1;
    long low = 0;
    long high = 0;
    // Two halves keep the chains of dependent shifts short.
    for (int i = from + 31; i >= from; i--) {
      low = 2 * low + ((Integer.toUnsignedLong(values[i] - min) - width) >>> 63);
      high = 2 * high + ((Integer.toUnsignedLong(values[i + 32] - min) - width) >>> 63);
    }
    return high << 32 | low;
  }

  /** Returns a bit for each of 64 values that lies from {@code min} to {@code max >= min}. */
  public long between(long[] values, int from, long min, long max) {
    long bits = 0;
    for (int i = 63; i >= 0; i--) {
      bits = bits << 1 | within(values[from + i], min, max);
    }
    return bits;
  }

  /** Returns a bit for each of 64 values that lies from {@code min} to {@code max >= min}. */
  public long between(double[] values, int from, double min, double max) {
    long least = rank(min);
    long greatest = rank(max);
    long bits = 0;
    for (int i = 63; i >= 0; i--) {
      bits = bits << 1 | within(rank(values[from + i]), least, greatest);
    }
    return bits;
  }

  /** Returns the sum of those of 64 values whose bits are set. */
  public long sum(int[] values, int from, long word) {
    return pickSum(values, from, word);
  }

  /** Returns the same, reading only those values and the first. */
  public static long pickSum(int[] values, int from, long word) {
    long sum = 0;
    do {
      for (int step = 0; step < PICKS; step++, word &= word - 1) {
        sum += values[from + (Long.numberOfTrailingZeros(word) & 63)] & ((word | -word) >> 63);
      }
    } while (word != 0);
    return sum;
  }

  /** Returns 1 if a value lies from {@code min} to {@code max >= min}, and otherwise 0. */
  public static long within(long value, long min, long max) {
    long width = max - min;
    long distance = value - min;
    // The borrow of the unsigned subtraction width - distance.
    return ~((~width & distance) | ((~width | distance) & (width - distance))) >>> 63;
  }

  /** Orders doubles as longs, with the zeros equal and NaN beyond the infinities. */
  public static long rank(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return (bits ^ (bits >> 63 >>> 1)) - (bits >> 63);
  }
}
