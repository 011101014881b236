package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.processor.model.KernelSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One golden file for each shape of kernel. {@code -Dmaskfuse.regenerate} rewrites them. */
class GoldenTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bare-range       | long    | long lo, long hi                     | return range(lo, hi).count()
          range-count      | long    | Plane open, long lo, long hi         | return range(lo, hi).and(open).count()
          range-any        | boolean | Plane open, long lo, long hi         | return range(lo, hi).and(open).any()
          range-complement | long    | Plane deleted, long lo, int size     | return range(lo, lo + size).andNot(deleted).count()
          count            | long    | Plane open, Plane paid               | return where(open).and(paid).count()
          count-overlap    | long    | Plane open, Plane paid, Plane late   | return anyOf(open, paid).andNot(late).count()
          count-four       | long    | Plane open, Plane paid, Plane stocked, Plane late | return anyOf(open, paid).and(stocked).andNot(late).count()
          three-and-sum    | long    | IntLane age, IntLane due, IntLane shop, IntLane price | return gt(age, 30).and(lt(due, 9)).and(eq(shop, 4)).sum(price)
          any-xor          | boolean | Plane open, Plane paid, long from    | return where(open).xor(paid).or(range(from, 100)).any()
          all-in           | boolean | Plane open, long lo, long hi         | return where(open).allIn(lo, hi)
          keep             | Plane   | Plane open, Plane paid, Plane late   | Mask both = allOf(open, paid); return both.or(late).xor(both).keep()
          edit             | Plane   | Plane open, Plane late               | return where(open).andNot(late).keep()
          edit-range       | Plane   | Plane open, long row                 | return where(open).or(range(row, row + 1)).keep()
          keep-lane        | BoolLane | IntLane age                         | return gt(age, 30).keepLane()
          predicate-sum    | long    | Plane open, IntLane age, IntLane due | return where(open).and(gt(age, 30).or(eq(due, 0))).sum(due)
          long-min         | OptionalLong | Plane open, LongLane time       | return where(open).min(time)
          grouped          | void    | IntLane shop, IntLane due, long[] sums | gt(due, 0).sumBy(shop, due, sums)
          totals           | Totals  | Plane open, Plane late, StringLane shop, IntLane price, IntLane units | LongLane due = times(price, units); return where(open).groupBy(shop).aggregate(Aggregate.sum(due), Aggregate.count().filter(late))
          largest          | int     | Plane open, IntLane price, long[] page | return where(open).largestInto(price, page)
          cursor           | RowCursor | Plane open, IntLane age            | return where(open).and(gt(age, 30)).cursor()
          keep-into        | void    | Plane open, long lo, long[] words    | range(lo, 500).and(range(7, 900)).andNot(open).keepInto(words)
          at-least         | boolean | Plane open, Plane paid, long k       | return where(open).and(paid).atLeast(k)
          rows-into        | int     | Plane open, Plane paid, long from, long[] page | return where(open).and(paid).rowsInto(from, page)
          offsets-into     | int     | Plane deleted, long lo, long hi, int[] batch | return range(lo, hi).andNot(deleted).offsetsInto(lo, batch)
          each-row         | void    | Plane open, java.util.function.LongConsumer action | where(open).forEachRow(action)
          each-run         | void    | Plane open, Plane paid, RunConsumer action | where(open).andNot(paid).forEachRun(action)
          count-each       | void    | Plane open, Plane[] brands, long[] counts | where(open).countEach(brands, counts)
          arrays           | long    | Plane[] wanted, List<Plane> required | return anyOf(wanted).and(allOf(required)).count()
          optional         | long    | Plane open, Plane paid, IntLane age, long min | Mask m = where(open); if (paid != null) m = m.and(paid); if (min > 0) m = m.and(ge(age, min)); return m.count()
          two-terminals    | double  | Plane[] regions, int r, long lo, long hi | long inWindow = range(lo, hi).and(regions[r]).count(); return (double) inWindow / range(lo, hi).count()
          shared-clauses   | long    | Plane a, Plane b, IntLane age, long n | Mask old = gt(age, n + 1); return anyOf(a, old).xor(b).andNot(range(7, n)).count()
          large            | long    | Plane a, Plane b, Plane c, long n    | Mask either = anyOf(a, b); return either.xor(c).or(either.andNot(range(7, n + 1))).count()
          """)
  void matches(String name, String type, String parameters, String body) throws IOException {
    String kernel =
        Compiled.of(
                "  @MaskProgram\n  static %s query(%s) {\n    %s;\n  }"
                    .formatted(type, parameters, body.replace("; ", ";\n    ")),
                name.equals("large") ? new KernelSize(300) : KernelSize.JIT)
            .kernelSource();
    // PIT runs this from another module's folder.
    Path golden = Path.of("../processor/src/test/resources/golden", name + ".txt");
    if (Boolean.getBoolean("maskfuse.regenerate")) {
      Files.writeString(golden, kernel);
    }
    assertEquals(Files.readString(golden), kernel);
    assertEquals(name.equals("large"), kernel.contains(" extends Expression "));
    if (name.equals("count-four") || name.equals("three-and-sum")) {
      assertTrue(kernel.lines().count() <= 170, kernel.lines().count() + " lines");
    }
  }
}
