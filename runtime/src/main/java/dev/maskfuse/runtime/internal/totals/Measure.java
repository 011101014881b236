package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.values.Keys;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One aggregate of each group of a {@link Table}, with all that a merge needs. Nothing changes it
 * once it is made.
 */
public sealed interface Measure {
  /** Returns the kind of aggregate. */
  Statistic statistic();

  /** Returns the type of its lane, which for a plain count is {@link Type#INTEGER}. */
  Type type();

  /** Returns its value in a group. */
  @Nullable Number value(int group);

  /** A number of rows. */
  record Count(Tally counts) implements Measure {
    @Override
    public Statistic statistic() {
      return Statistic.COUNT;
    }

    @Override
    public Type type() {
      return Type.INTEGER;
    }

    @Override
    public Number value(int group) {
      return counts.values[group];
    }
  }

  /** A sum, an extreme or a mean, and how many values it is of. */
  record Numeric(Statistic statistic, Type type, Tally counts, Tally totals) implements Measure {
    private static final int MORE_BITS = 70;

    @Override
    public @Nullable Number value(int group) {
      long count = counts.values[group];
      long total = totals.values[group];
      if (count == 0) {
        return null;
      }
      if (type == Type.DOUBLE) {
        double value = Keys.toDouble(total) / (statistic == Statistic.MEAN ? count : 1);
        return Double.isNaN(value) ? Double.NaN : value;
      }
      if (statistic != Statistic.MEAN) {
        return total;
      }
      return mean(total, totals.wraps[group], count);
    }

    /** Rounds once: a sum that a double cannot hold is divided as it stands. */
    private static double mean(long wrapped, long wraps, long count) {
      if (wraps == 0 && wrapped >> 53 == wrapped >> 63) {
        return (double) wrapped / count;
      }
      BigInteger sum = BigInteger.valueOf(wraps).shiftLeft(64).add(BigInteger.valueOf(wrapped));
      BigInteger[] division =
          sum.abs().shiftLeft(MORE_BITS).divideAndRemainder(BigInteger.valueOf(count));
      // The lowest bit lies far below those of a double, and only breaks a tie.
      BigInteger quotient = division[1].signum() == 0 ? division[0] : division[0].setBit(0);
      return sum.signum() * Math.scalb(quotient.doubleValue(), -MORE_BITS);
    }
  }

  /**
   * A number of distinct values, as tuples of the index of a group and a value. In a finished table
   * they ascend.
   */
  record Distinct(Tuples pairs) implements Measure {
    @Override
    public Statistic statistic() {
      return Statistic.COUNT_DISTINCT;
    }

    @Override
    public Type type() {
      return pairs.columns().get(1).type();
    }

    @Override
    public Number value(int group) {
      return (long) firstOf(group + 1) - firstOf(group);
    }

    /** Returns how many pairs belong to earlier groups. */
    private int firstOf(int group) {
      long[] groups = pairs.columns().get(0).keys();
      int below = 0;
      for (int step = Integer.highestOneBit(groups.length); step > 0; step >>= 1) {
        below += step <= groups.length - below && groups[below + step - 1] < group ? step : 0;
      }
      return below;
    }

    Tuples regrouped(int[] targets) {
      long[] groups =
          LongStream.of(pairs.columns().get(0).keys()).map(group -> targets[(int) group]).toArray();
      return new Tuples(List.of(KeyColumn.of(groups), pairs.columns().get(1)), pairs.size());
    }
  }
}
