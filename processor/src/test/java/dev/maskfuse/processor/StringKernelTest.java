package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Allocations;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Predicates on strings in programs, and the lambdas that {@code matches} takes. */
class StringKernelTest {
  @TestFactory
  Stream<DynamicTest> kernelsAgreeWithDirectCalls() {
    return Agreement.of(
        """
        Strings that may be null
        @P static long f(StringLane x, String a, String b) { return between(x, a, b).or(startsWith(x, b)).count(); }
        @P static long f2(StringLane x, String a, String b) { return in(x, a, "b").xor(ne(x, b)).count(); }
        @P static long f3(StringLane x, String a) { String[] all = {"a", a}; Mask m = in(x, all); Arrays.fill(all, 0, 1, "b"); return m.count(); }
        @P static long f4(StringLane x, String a) { return eq(x, a + "b").or(eq(x, "\\"*/$L\\\\u")).count(); }

        A null string before an argument with a side effect
        @P static long f(StringLane x, String a) { return between(x, a, "b" + t(1)).count(); }
        @P static long f2(StringLane x, String a) { return in(x, a, "b" + t(1)).count(); }

        A constant that a lambda and a predicate read in a branch
        @P static long f(StringLane x, IntLane v, boolean c) {
          Mask m = isNotNull(x);
          if (c) { final int k = 1; m = gt(v, k).and(matches(x, text -> text.length() > k)); }
          return m.count();
        }

        A predicate that writes to an array when a cursor runs it
        static boolean spoil(long[] values) { values[0] = 5; return true; }
        @P static long f(StringLane x, IntLane v) {
          long[] values = {1, 2};
          RowCursor rows = matches(x, text -> spoil(values)).cursor();
          Mask m = in(v, values);
          return rows.next() + m.count();
        }

        Filters that are left out
        @P static long f(Plane p, StringLane x, String a, IntLane y, IntLane z, boolean pair) {
          Mask m = where(p);
          if (a != null) { m = m.and(eq(x, a).or(eq(x, "b"))); }
          if (pair) { m = m.or(lt(y, z)); }
          return m.sum(y);
        }
        @P static long f2(StringLane x, String a, String b) { return (a == null ? isNotNull(x) : b == null ? eq(x, a) : eq(x, a).or(eq(x, b))).count(); }

        Lambdas and method references
        static final java.util.regex.Pattern LETTER = java.util.regex.Pattern.compile("[ab]");
        static boolean isShort(String text) { return text.length() < 2; }
        private static Mask longer(StringLane lane, int least) { return matches(lane, text -> text.length() > least); }
        @P static long f(StringLane x, int n) { return matches(x, text -> text.length() > n && !text.startsWith("b")).count(); }
        @P static long f2(StringLane x, String a) { return matches(x, String::isEmpty).or(matches(x, a::equals)).count(); }
        @P static long f3(StringLane x) { return matches(x, Programs::isShort).xor(matches(x, LETTER.asPredicate())).count(); }
        @P static long f4(StringLane x, int n) { int least = 0; if (n > 1) { least = n - 1; } return longer(x, least).count(); }
        @P static long f5(StringLane x) { long some = eq(x, "a").count(); return matches(x, (String t) -> t.length() == some % 3).count(); }
        @P static long f6(StringLane x, int n) { return matches(x, text -> text.charAt(n) == 'a').count(); }
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text -> { return true; }",
        "text -> hidden(text)",
        "Programs::hidden",
        "text -> eq(x, text).any()"
      })
  void aLambdaThatTheKernelCannotRepeatIsRefused(String predicate) {
    assertThat(
            Compiled.compile(
                Compiled.source(
                    "private static boolean hidden(String text) { String own = text.trim(); return own.isEmpty(); }"
                        + " @MaskProgram static long f(StringLane x) { return matches(x, "
                        + predicate
                        + ").count(); }")))
        .hadErrorContaining(
            "[MaskExpression] A mask program cannot use this expression as a predicate");
  }

  @Test
  void residentLanesAndShortListsAllocateNothing() {
    Compiled compiled =
        Compiled.of(
            """
            @MaskProgram static long f(StringLane s, IntLane x, IntLane y, long[] values) {
              return in(s, "1", "3", "15").or(startsWith(s, "2")).and(in(x, values)).and(le(x, y)).sum(y);
            }
            static Runnable call(StringLane s, IntLane x, IntLane y, long[] values) {
              return () -> ProgramsKernels.f(s, x, y, values);
            }
            """);
    Random random = new Random(1);
    int length = 70_000;
    Object call =
        compiled.direct(
            "call",
            StringLane.of(
                random.ints(length, 0, 30).mapToObj(String::valueOf).toArray(String[]::new)),
            IntLane.of(random.ints(length, 0, 200).toArray()),
            IntLane.of(random.ints(length, 0, 200).toArray()),
            random.longs(40, 0, 200).toArray());
    assertEquals(0, Allocations.bytes((Runnable) call));
  }
}
