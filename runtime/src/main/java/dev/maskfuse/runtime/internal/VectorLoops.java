package dev.maskfuse.runtime.internal;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API form of the loops. Only {@link Loops} may name it, and only by reflection. */
final class VectorLoops extends Loops {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  /** From JDK 21 the JIT compiler vectorises the scalar count itself, and does it better. */
  private static final boolean COUNT_PAYS = Runtime.version().feature() < 21 && LONGS.length() >= 4;

  /** A step adds at most 24 to each byte of the sum, so ten steps cannot overflow one. */
  private static final int STEPS = 10;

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
        LongVector x = LongVector.fromArray(LONGS, words, i);
        LongVector y = LongVector.fromArray(LONGS, words, i + lanes);
        LongVector z = LongVector.fromArray(LONGS, words, i + 2 * lanes);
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
            bytes
                .add(nibbles.and(0x0F0F0F0F0F0F0F0FL))
                .add(nibbles.lanewise(VectorOperators.LSHR, 4).and(0x0F0F0F0F0F0F0F0FL));
      }
      long shorts =
          bytes
              .and(0x00FF00FF00FF00FFL)
              .add(bytes.lanewise(VectorOperators.LSHR, 8).and(0x00FF00FF00FF00FFL))
              .reduceLanes(VectorOperators.ADD);
      count += (shorts * 0x0001000100010001L) >>> 48;
    }
    return count + Words.countFew(words, i, to);
  }
}
