package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.RowCursor;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;

/** Drives a cursor with random calls, beside the rows that it should give. */
public final class CursorCheck {
  private static final int CALLS = 400;

  private CursorCheck() {}

  public static void check(Supplier<RowCursor> cursors, Model expected, Random random) {
    long[] edges = expected.edges().stream().mapToLong(edge -> edge).toArray();
    RowCursor cursor = cursors.get();
    long stride = 1 + (expected.length() >> random.nextInt(3, 12));
    long from = 0;
    for (int call = 0, ends = 0; call < CALLS && ends < 3; call++) {
      int kind = random.nextInt(8);
      long target = kind < 4 ? from + random.nextLong(-2, kind == 0 ? 70 : stride) : from;
      long[] out = new long[kind == 4 ? random.nextInt(200) : 1];
      int size = kind == 4 ? cursor.nextInto(out) : 1;
      if (kind != 4) {
        out[0] = kind < 4 ? cursor.advance(target) : cursor.next();
      }
      from = Math.max(from, target);
      for (int i = 0; i < out.length && i <= size; i++) {
        long row = first(edges, from);
        assertEquals(row, i < size ? out[i] : -1, "from " + from);
        from = row < 0 ? expected.length() : row + 1;
        ends += row < 0 ? 1 : 0;
      }
    }
    assertEquals(-1, cursor.advance(Long.MAX_VALUE));
    assertEquals(-1, cursor.next());
  }

  private static long first(long[] edges, long from) {
    int found = Arrays.binarySearch(edges, from);
    int passed = found < 0 ? ~found : found + 1;
    return passed % 2 == 1 ? from : passed < edges.length ? edges[passed] : -1;
  }
}
