package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The forms that aggregates, computed lanes and quorums can take in a program. */
class TotalsKernelTest {
  @TestFactory
  Stream<DynamicTest> kernelsAgreeWithDirectCalls() {
    return Agreement.of(
        """
        Aggregates and groupings in locals and helpers
        private static Aggregate late(IntLane x, Rows rows) { return Aggregate.sum(x).filter(rows); }
        private static Totals both(GroupBy groups, Aggregate one) { return groups.aggregate(one, Aggregate.count()); }
        @P static Totals f(Plane p, Plane q, IntLane x, StringLane s) { var groups = where(p).groupBy(s, x); Aggregate a = late(x, q); return both(groups, a.filter(gt(x, 3))); }
        @P static Totals f2(IntLane x, long hi) { return range(0, hi).aggregate(Aggregate.min(x), Aggregate.count(x).filter(range(hi - 3, hi))); }
        @P static int f3(Plane p, IntLane x, StringLane s) { Mask m = eq(s, "a"); return m.aggregate(late(x, m), late(x, p)).size() + m.groupBy(x).aggregate().size(); }

        Filters and keys that a branch chooses
        @P static Totals f(Plane p, IntLane x, IntLane y, String a, StringLane s, boolean first) {
          Mask m = a == null ? where(p) : eq(s, a);
          return allOf().groupBy(first ? x : y).aggregate(Aggregate.count().filter(m), Aggregate.countDistinct(s));
        }
        @P static Totals f3(Plane p, IntLane x, String a, StringLane s) { Aggregate t = Aggregate.sum(x); if (p != null) { t = t.filter(p); } if (a != null) { t = t.filter(eq(s, a)); } return allOf().aggregate(t); }
        @P static Totals f4(IntLane x, StringLane s, boolean q) { return allOf().groupBy(q ? x : s).aggregate(Aggregate.sum(q ? times(x, x) : x)); }
        @P static long[] f5(IntLane x, boolean q) { long[] out = new long[3]; allOf().largestInto(q ? x : times(x, -0.5), out); return out; }
        @P static Totals f2(Plane p, IntLane x, boolean all) { if (all) { return allOf().aggregate(Aggregate.max(x)); } return where(p).aggregate(Aggregate.max(x)); }

        Computed lanes, and sums by key
        @P static double f(IntLane x, long n) { DoubleLane half = times(0.5, plus(x, n)); return lt(half, minus(x, 0.25)).sum(half); }
        @P static long f2(IntLane x, long n) { return gt(x, 17).sum(times(times(x, Long.MAX_VALUE / 600), n)); }
        @P static long[] f3(IntLane x, long n) { long[] sums = new long[20]; ge(x, 0).sumBy(x, times(times(x, n), 1L << 52), sums); return sums; }
        @P static double[] f4(IntLane x) { double[] sums = new double[20]; ge(x, 0).sumBy(x, times(x, 0.1), sums); return sums; }
        @P static long[] f5(IntLane x, int n) { long[] counts = new long[18 + n]; ge(x, 0).sumBy(x, times(x, 0.1), new double[20], counts); return counts; }

        Quorums and searches
        @P static long f(Plane a, Plane b, StringLane s, int k) { return not(atLeastOf(k, a, b, gt(s, "a"), a)).count(); }
        @P static long f2(List<Plane> planes, int k) { return atLeastOf(k, planes).xor(atLeastOf(2, planes)).count(); }
        @P static long f3(Plane[] planes, long row) { RowCursor rows = atLeastOf(2, planes).cursor(); return rows.advance(row) + rows.next(); }
        @P static long[] f4(Plane p, IntLane x, long before) { long[] out = new long[3]; out = new long[where(p).lastRowsInto(before, out)]; where(p).largestInto(x, out); return out; }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Aggregate one      | where(p).aggregate(one)                                       | cannot take or return Aggregate
          Lane[] keys        | where(p).groupBy(keys).aggregate()                            | cannot come from an array
          IntLane x, int k   | where(p).aggregate(k > 0 ? Aggregate.min(x) : Aggregate.max(x)) | cannot come from a choice
          IntLane x          | where(p).aggregate(new Aggregate[] {Aggregate.min(x)})        | List them one by one
          """)
  void whatIsNotKnownAtCompileTimeIsRefused(String parameters, String call, String cause) {
    assertThat(
            Compiled.compile(
                Compiled.source(
                    "@MaskProgram static Totals f(Plane p, %s) { return %s; }"
                        .formatted(parameters, call))))
        .hadErrorContaining(cause);
  }
}
