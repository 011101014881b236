package dev.maskfuse.runtime.internal.values;

/** Works on 64 words as a square of bits. */
public final class BitMatrix {
  private BitMatrix() {}

  /** Swaps bit i of word j with bit j of word i. */
  public static void transpose(long[] words) {
    for (int first = 0; first < 8; first++) {
      swapBlocks(
          words, first, 8, 0x0000_0000_FFFF_FFFFL, 0x0000_FFFF_0000_FFFFL, 0x00FF_00FF_00FF_00FFL);
    }
    for (int first = 0; first < 64; first += 8) {
      swapBlocks(
          words, first, 1, 0x0F0F_0F0F_0F0F_0F0FL, 0x3333_3333_3333_3333L, 0x5555_5555_5555_5555L);
    }
  }

  /** Takes eight words through three of the six rounds of swaps, while they are in registers. */
  private static void swapBlocks(
      long[] words, int first, int step, long wide, long middle, long thin) {
    long a = words[first];
    long b = words[first + step];
    long c = words[first + 2 * step];
    long d = words[first + 3 * step];
    long e = words[first + 4 * step];
    long f = words[first + 5 * step];
    long g = words[first + 6 * step];
    long h = words[first + 7 * step];

    long ae = (a >>> (4 * step) ^ e) & wide;
    long bf = (b >>> (4 * step) ^ f) & wide;
    long cg = (c >>> (4 * step) ^ g) & wide;
    long dh = (d >>> (4 * step) ^ h) & wide;
    swapFour(
        words,
        first,
        step,
        a ^ ae << (4 * step),
        b ^ bf << (4 * step),
        c ^ cg << (4 * step),
        d ^ dh << (4 * step),
        middle,
        thin);
    swapFour(words, first + 4 * step, step, e ^ ae, f ^ bf, g ^ cg, h ^ dh, middle, thin);
  }

  private static void swapFour(
      long[] words, int first, int step, long a, long b, long c, long d, long middle, long thin) {
    long ac = (a >>> (2 * step) ^ c) & middle;
    long bd = (b >>> (2 * step) ^ d) & middle;
    swapTwo(words, first, step, a ^ ac << (2 * step), b ^ bd << (2 * step), thin);
    swapTwo(words, first + 2 * step, step, c ^ ac, d ^ bd, thin);
  }

  private static void swapTwo(long[] words, int first, int step, long a, long b, long thin) {
    long ab = (a >>> step ^ b) & thin;
    words[first] = a ^ ab << step;
    words[first + step] = b ^ ab;
  }
}
