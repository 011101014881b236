package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import org.junit.jupiter.api.Test;

/** A kernel's exceptions name its parameters. */
class OperandNamesTest {
  private static final Compiled COMPILED =
      Compiled.of(
          """
          @MaskProgram static long some(Plane open, Plane[] tags) { return anyOf(tags).and(open).count(); }
          @MaskProgram static long lists(Plane[] tags, Plane[] cities) { return anyOf(tags).and(anyOf(cities)).count(); }
          @MaskProgram static void facets(Plane open, Plane[] brands, long[] n) { where(open).countEach(brands, n); }
          @MaskProgram static void groups(Plane open, IntLane shop, long[] n) { where(open).countBy(shop, n); }
          @MaskProgram static void sums(Plane open, IntLane shop, IntLane due, long[] n) { where(open).sumBy(shop, due, n); }
          @MaskProgram static long total(Plane open, LongLane cents) { return where(open).sum(cents); }
          """);
  private static final Plane TWO = Plane.full(2);
  private static final Plane[] MIXED = {TWO, Plane.full(3)};

  private static String message(String method, Object... arguments) {
    return ((Throwable) COMPILED.call("ProgramsKernels", method, arguments)).getMessage();
  }

  @Test
  void lengths() {
    String start = "Operands must have one length, but ";
    assertEquals(start + "open has 2 rows and tags[1] has 3", message("some", TWO, MIXED));
    assertEquals(
        start + "tags[0] has 2 rows and tags[1] has 3", message("lists", MIXED, new Plane[0]));
    assertEquals(
        start + "an earlier operand has 2 rows and cities[1] has 3",
        message("lists", new Plane[] {TWO}, MIXED));
    assertEquals(
        start + "open has 2 rows and brands[1] has 3", message("facets", TWO, MIXED, new long[2]));
  }

  @Test
  void keysAndSums() {
    IntLane shop = IntLane.wrap(new int[] {0, 7});
    String badKey = "Row 1 has the group key 7 in shop, outside [0, 4)";
    assertEquals(badKey, message("groups", TWO, shop, new long[4]));
    assertEquals(badKey, message("sums", TWO, shop, shop, new long[4]));
    assertEquals(
        "The sum of cents does not fit a long",
        message("total", TWO, LongLane.wrap(new long[] {Long.MAX_VALUE, 1})));
  }
}
