package dev.maskfuse.dsl.interpret;

/** A way to combine two arrays of words, of which the second has a <em>sign</em> XORed in first. */
enum Bitwise {
  COPY,
  AND,
  OR,
  XOR;

  /** Writes so many words of the result, to an array that may be one of the two. */
  void apply(long[] left, long[] right, long sign, long[] result, int size) {
    if (this == AND) {
      for (int i = 0; i < size; i++) {
        result[i] = left[i] & (right[i] ^ sign);
      }
    } else if (this == OR) {
      for (int i = 0; i < size; i++) {
        result[i] = left[i] | (right[i] ^ sign);
      }
    } else if (this == XOR) {
      for (int i = 0; i < size; i++) {
        result[i] = left[i] ^ right[i] ^ sign;
      }
    } else {
      for (int i = 0; i < size; i++) {
        result[i] = right[i] ^ sign;
      }
    }
  }
}
