package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Objects;

/** Gathers bits by index. */
public final class Take {
  private Take() {}

  /** Returns the bits at some rows, having checked each. */
  public static Bits of(Bits bits, long[] rows) {
    long[] words = new long[Words.needed(rows.length)];
    for (int i = 0; i < rows.length; i++) {
      words[i >>> 6] |= (bits.get(Objects.checkIndex(rows[i], bits.length())) ? 1L : 0) << i;
    }
    return bits instanceof ConstantBits constant
        ? new ConstantBits(constant.value(), rows.length)
        : new PlaneBits(Plane.of(words, rows.length));
  }
}
