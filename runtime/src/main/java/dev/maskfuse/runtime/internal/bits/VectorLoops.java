package dev.maskfuse.runtime.internal.bits;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The Vector API form of the loops. Only {@link Loops} may name it, and only by reflection.
 *
 * <p>A vector that is loaded, made, reinterpreted or carried by a loop is cast to its exact class
 * before a method is called on it. Otherwise JDK 17 takes the class from a profile that all users
 * of the API share, and if that is missing or mixed, the compiled loop allocates its vectors for
 * good. The casts are not in helpers, since the compiler stops inlining those in a large method.
 */
final class VectorLoops extends Loops {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

  private static final Class<? extends LongVector> LONG_CLASS = LongVector.zero(LONGS).getClass();
  private static final Class<? extends IntVector> INT_CLASS = IntVector.zero(INTS).getClass();
  private static final Class<? extends DoubleVector> DOUBLE_CLASS =
      DoubleVector.zero(DOUBLES).getClass();

  /**
   * Before JDK 21 {@code VectorMask.toLong} is slow, and blending each row's bit is far quicker.
   */
  private static final boolean TO_LONG_IS_QUICK = Runtime.version().feature() >= 21;

  private static final int[] INT_BITS = IntStream.range(0, 32).map(i -> 1 << i).toArray();
  private static final long[] LONG_BITS = LongStream.range(0, 64).map(i -> 1L << i).toArray();
  private static final double[] DOUBLE_BITS =
      LongStream.of(LONG_BITS).mapToDouble(Double::longBitsToDouble).toArray();

  /** From JDK 21 the JIT compiler vectorises the scalar count itself, and does it better. */
  private static final boolean COUNT_PAYS = Runtime.version().feature() < 21 && LONGS.length() >= 4;

  /** A step adds at most 24 to each byte of the sum, so ten steps cannot overflow one. */
  private static final int STEPS = 10;

  /** Loops falls back to scalar code if this throws. */
  VectorLoops() {
    if (INTS.length() < 4 || INTS.length() > 32) {
      throw new UnsupportedOperationException("Vectors of " + INTS.length() + " ints");
    }
  }

  @Override
  public boolean isVector() {
    return true;
  }

  @Override
  public long between(int[] values, int from, int min, int max) {
    // Moving min to the least int makes the interval one comparison. It finds the values outside,
    // since AVX2 has only "greater than".
    int bias = Integer.MIN_VALUE - min;
    long bits = 0;
    IntVector zero = INT_CLASS.cast(IntVector.zero(INTS));
    IntVector low = zero;
    IntVector high = zero;
    for (int i = 0; i < 32; i += INTS.length()) {
      VectorMask<Integer> first =
          INT_CLASS
              .cast(IntVector.fromArray(INTS, values, from + i))
              .add(bias)
              .compare(VectorOperators.GT, max + bias);
      VectorMask<Integer> second =
          INT_CLASS
              .cast(IntVector.fromArray(INTS, values, from + 32 + i))
              .add(bias)
              .compare(VectorOperators.GT, max + bias);
      if (TO_LONG_IS_QUICK) {
        bits |= (first.toLong() | second.toLong() << 32) << i;
      } else {
        IntVector own = IntVector.fromArray(INTS, INT_BITS, i);
        low = INT_CLASS.cast(low).or(zero.blend(own, first));
        high = INT_CLASS.cast(high).or(zero.blend(own, second));
      }
    }
    if (TO_LONG_IS_QUICK) {
      return ~bits;
    }
    // One reduction of longs costs less than half as much as two of ints.
    LongVector lows = LONG_CLASS.cast(INT_CLASS.cast(low).reinterpretAsLongs());
    LongVector highs = LONG_CLASS.cast(INT_CLASS.cast(high).reinterpretAsLongs());
    return ~lows.or(lows.lanewise(VectorOperators.LSHL, 32))
        .lanewise(VectorOperators.LSHR, 32)
        .or(highs.or(highs.lanewise(VectorOperators.LSHR, 32)).lanewise(VectorOperators.LSHL, 32))
        .reduceLanes(VectorOperators.OR);
  }

  @Override
  public long between(long[] values, int from, long min, long max) {
    long bias = Long.MIN_VALUE - min;
    long bits = 0;
    LongVector blended = LongVector.zero(LONGS);
    for (int i = 0; i < 64; i += LONGS.length()) {
      VectorMask<Long> outside =
          LONG_CLASS
              .cast(LongVector.fromArray(LONGS, values, from + i))
              .add(bias)
              .compare(VectorOperators.GT, max + bias);
      if (TO_LONG_IS_QUICK) {
        bits |= outside.toLong() << i;
      } else {
        blended =
            LONG_CLASS
                .cast(blended)
                .or(
                    LONG_CLASS
                        .cast(LongVector.zero(LONGS))
                        .blend(LongVector.fromArray(LONGS, LONG_BITS, i), outside));
      }
    }
    return ~(TO_LONG_IS_QUICK ? bits : LONG_CLASS.cast(blended).reduceLanes(VectorOperators.OR));
  }

  @Override
  public long between(double[] values, int from, double min, double max) {
    long bits = 0;
    LongVector blended = LongVector.zero(LONGS);
    for (int i = 0; i < 64; i += DOUBLES.length()) {
      DoubleVector value = DOUBLE_CLASS.cast(DoubleVector.fromArray(DOUBLES, values, from + i));
      VectorMask<Double> atLeast = value.compare(VectorOperators.GE, min);
      VectorMask<Double> atMost = value.compare(VectorOperators.LE, max);
      if (TO_LONG_IS_QUICK) {
        bits |= (atLeast.toLong() & atMost.toLong()) << i;
      } else {
        DoubleVector zero = DOUBLE_CLASS.cast(DoubleVector.zero(DOUBLES));
        DoubleVector own =
            zero.blend(
                zero.blend(DoubleVector.fromArray(DOUBLES, DOUBLE_BITS, i), atLeast), atMost);
        blended = LONG_CLASS.cast(blended).or(own.reinterpretAsLongs());
      }
    }
    return TO_LONG_IS_QUICK ? bits : LONG_CLASS.cast(blended).reduceLanes(VectorOperators.OR);
  }

  /** Adds the halves of the values apart, so that 64 of them cannot overflow an int. */
  @Override
  public long sum(int[] values, int from, long word) {
    IntVector bits = INT_CLASS.cast(IntVector.fromArray(INTS, INT_BITS, 0));
    IntVector low = IntVector.zero(INTS);
    IntVector high = IntVector.zero(INTS);
    for (int i = 0; i < 64; i += INTS.length()) {
      VectorMask<Integer> unwanted = bits.and((int) (word >>> i)).compare(VectorOperators.EQ, 0);
      IntVector value =
          INT_CLASS
              .cast(IntVector.fromArray(INTS, values, from + i))
              .blend(IntVector.zero(INTS), unwanted);
      low = INT_CLASS.cast(low).add(value.and(0xFFFF));
      high = INT_CLASS.cast(high).add(value.lanewise(VectorOperators.ASHR, 16));
    }
    return ((long) INT_CLASS.cast(high).reduceLanes(VectorOperators.ADD) << 16)
        + INT_CLASS.cast(low).reduceLanes(VectorOperators.ADD);
  }

  @Override
  long count(long[] words, int from, int to) {
    if (!COUNT_PAYS) {
      return super.count(words, from, to);
    }
    int lanes = LONGS.length();
    long count = 0;
    int i = from;
    while (to - i >= 3 * lanes) {
      int end = i + Math.min(STEPS, (to - i) / (3 * lanes)) * 3 * lanes;
      LongVector bytes = LongVector.zero(LONGS);
      for (; i < end; i += 3 * lanes) {
        // JDK 17 has no vector bit count. Three words share the later stages of a SWAR count.
        LongVector x = LONG_CLASS.cast(LongVector.fromArray(LONGS, words, i));
        LongVector y = LONG_CLASS.cast(LongVector.fromArray(LONGS, words, i + lanes));
        LongVector z = LONG_CLASS.cast(LongVector.fromArray(LONGS, words, i + 2 * lanes));
        x = x.sub(x.lanewise(VectorOperators.LSHR, 1).and(0x5555555555555555L));
        y = y.sub(y.lanewise(VectorOperators.LSHR, 1).and(0x5555555555555555L));
        x = x.add(z.and(0x5555555555555555L));
        y = y.add(z.lanewise(VectorOperators.LSHR, 1).and(0x5555555555555555L));
        LongVector nibbles =
            x.and(0x3333333333333333L)
                .add(x.lanewise(VectorOperators.LSHR, 2).and(0x3333333333333333L))
                .add(y.and(0x3333333333333333L))
                .add(y.lanewise(VectorOperators.LSHR, 2).and(0x3333333333333333L));
        bytes =
            nibbles
                .and(0x0F0F0F0F0F0F0F0FL)
                .add(nibbles.lanewise(VectorOperators.LSHR, 4).and(0x0F0F0F0F0F0F0F0FL))
                .add(bytes);
      }
      LongVector sums = LONG_CLASS.cast(bytes);
      long shorts =
          sums.and(0x00FF00FF00FF00FFL)
              .add(sums.lanewise(VectorOperators.LSHR, 8).and(0x00FF00FF00FF00FFL))
              .reduceLanes(VectorOperators.ADD);
      count += (shorts * 0x0001000100010001L) >>> 48;
    }
    return count + Words.countFew(words, i, to);
  }
}
