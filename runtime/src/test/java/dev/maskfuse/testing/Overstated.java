package dev.maskfuse.testing;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.Values;
import java.lang.reflect.Constructor;
import java.util.Arrays;

/** Makes planes that show, by throwing, when a query reads more than it should. */
public final class Overstated {
  private Overstated() {}

  /** Returns a wrapped plane of a million rows, whose array has only the first tile's words. */
  public static Plane plane(long word) {
    long[] words = new long[64];
    Arrays.fill(words, word);
    try {
      Constructor<? extends Plane> unchecked =
          Plane.wrap(words, 0).getClass().getDeclaredConstructor(long[].class, long.class);
      unchecked.setAccessible(true);
      return unchecked.newInstance(words, 1_000_000L);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The wrapped plane's constructor has changed", e);
    }
  }

  /** Returns a lane that is longer than its array. */
  public static IntLane ints(int[] values, long length) {
    return new IntColumn(Values.borrowed(new IntArray(values, 0), (int) length, true));
  }
}
