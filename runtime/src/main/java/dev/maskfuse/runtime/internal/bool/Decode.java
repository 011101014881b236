package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.bits.WordSink;
import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;

/** Writes bits out in full. */
public final class Decode {
  private Decode() {}

  /** Returns the bits as words, with zeros past the length. */
  public static long[] toWords(Bits bits) {
    long[] words = new long[Words.needed(bits.length())];
    bits.read(0, bits.length(), new WordSink(words, 0));
    return words;
  }

  /** Returns the bits as booleans. */
  public static boolean[] toBooleans(Bits bits) {
    boolean[] values = new boolean[arrayLength(bits.length())];
    RunJoiner runs =
        new RunJoiner((start, end) -> Arrays.fill(values, (int) start, (int) end, true));
    bits.read(0, bits.length(), runs);
    runs.finish();
    return values;
  }

  static int arrayLength(long rows) {
    if (rows > LongList.MAX_SIZE) {
      throw new IllegalStateException(rows + " rows do not fit an array. Slice the lane.");
    }
    return (int) rows;
  }
}
