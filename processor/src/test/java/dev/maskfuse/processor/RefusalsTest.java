package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** One mistake gives one error, which is in the user's own file. */
class RefusalsTest {
  private static final String MEMBERS =
      """
      private Plane hidden; Plane open; static Mask shared; static long total;
      private static final class Secret { static int k; }
      static Mask again(Plane a) { return more(a); } static Mask more(Plane a) { return again(a); }
      static class Base { int n; int at(long i) { return 1; } }
      static class Sub extends Base { int n; int at(int i) { return 2; } }
      private static <T extends Base> int first(T x) { return x.at(0); }
      private static <T extends Base> int base(T x) { return x.n; }
      static class Open { Mask rows() { return range(0, 1); } }
      static Mask h(Plane p) { return where(p); } static Mask h(Mask m) { return m; }
      static Mask h(Rows r) { return not(r); } static Rows rows(Plane p) { return p; }
      static long n(Object o) { return 1; } static long n(String s) { return 2; }
      private static <T> long any(T x) { return n(x); }
      private static <T> T either(boolean c, T x, T y) { return c ? x : y; }
      private static long scan(long n) { for (;;) { if (n > 0) return n; } }
      private static Mask kind(int k) { switch (k) { case 1: return range(0, 1); default: return range(0, 2); } }
      @MaskProgram long f(Plane a, IntLane v, int k, boolean c) { %s }
      """;

  /** Each line is a tag, or "javac" where the compiler's own error does, and a body. */
  private static final String BODIES =
      """
      Private return where(hidden).count();
      Private return where(a).count() + Secret.k;
      Private Secret s = null; return where(a).count();
      Call return shared.and(a).count();
      Call return where(a).explain().length();
      Call return ("" + String.valueOf(where(a))).length();
      Assignment total += where(a).count(); return total;
      Assignment long[] n = {0}; n[0]++; return where(a).count();
      Recursion return again(a).count();
      Overridable return new Open().rows().count();
      Loop return scan(k) + where(a).count();
      Loop Mask m; do { m = where(a); } while (c); return m.count();
      Loop for (;;) { return where(a).count(); }
      Statement return kind(k).and(a).count();
      Statement try { return where(a).count(); } finally { total = 1; }
      Statement class L { int n; } return where(a).count() + new L().n;
      Statement record L(int n) {} L l = new L(1); return where(a).count() + l.n();
      Expression return where(a).count() + switch (k) { default -> 1; };
      Expression Object o = a; if (o instanceof Plane p) return where(p).count(); return 0;
      Expression Object o = a; if (!(o instanceof Plane p)) return 0; return where(p).count();
      Expression where(a).forEachRow(row -> total++); return 0;
      Expression Mask m = null; if (c) m = where(a); return m.count();
      Expression Mask m = where(a); return m == null ? 0 : m.count();
      Expression return anyOf(List.of(a, a)).count();
      Expression return where(null).count();
      Expression return where(a).count() + first(new Sub());
      Expression return (c ? where(a) : null).count();
      Expression return where(a).count() + super.hashCode();
      Expression return where(a).count() + Programs.class.hashCode();
      Expression return where(a).count() + ("" + (c ? 1 : "s")).length();
      Expression Rows r = a; return h(r).count();
      Expression Rows r = where(a); return h(r).count();
      Expression return h((Rows) a).count();
      Expression return h(c ? a : not(a)).count();
      Expression var r = rows(a); return h(r).count();
      Expression return n(Objects.<Object>requireNonNull("s")) + where(a).count();
      Expression return n(Programs.<Object>either(c, "s", "t")) + where(a).count();
      Expression return any("s") + where(a).count();
      Expression return ("" + either(c, 1, 2.5)).length() + where(a).count();
      Expression final int n = 66; var x = c ? 'a' : n; return x + where(a).count();
      Expression return base(new Sub()) + where(a).count();
      Terminal return a.count();
      NoLength return not(range(0, k)).count();
      Unresolved return where(b).count();
      Unresolved return where(a).cuont();
      Unresolved return where(a).and(k).count();
      Unresolved return where(ordrs.open()).count();
      Unresolved return where(this.opn).count();
      Type return where(a).any();
      Type if (k) return 1; return where(a).count();
      Type long n; return n + where(a).count();
      Expression long n; n++; return where(a).count();
      Type if (c) return where(a).count();
      Type where(a).count(); return;
      Type return where(a).count() + a[0];
      Type long[] n = {1}; return where(a).count() + n[1L];
      Type long[] n = {c}; return where(a).count();
      Type long[] n = new long[1.5]; return where(a).count();
      Type return where(a).count() + (long) c;
      Type return where(a).count() + (a == 1 ? 1 : 0);
      Type return where(a).count() + (1.5 & k);
      Type return where(a).count() + ~1.5;
      Type int n = where(a).count(); return n;
      javac long n = 1; long n = 2; return where(a).count();
      javac return where(a).count(); total = 1;
      javac Missing m = a; return where(a).count();
      javac return where(a).count()
      """;

  @TestFactory
  Stream<DynamicTest> eachMistakeIsOneError() {
    return BODIES.lines().map(line -> dynamicTest(line, () -> check(line.split(" ", 2))));
  }

  @Test
  void aTypeVariableCannotHideOneOfTheClass() {
    Compilation compilation =
        Compiled.compile(
            Compiled.source(
                "static class G<T> { @MaskProgram <T> long f(Plane a) { return where(a).count(); } }"));
    assertEquals(1, compilation.errors().size());
    assertThat(compilation).hadErrorContaining("[MaskClash]");
  }

  private static void check(String[] line) {
    Compilation compilation =
        Compiled.compile(
            Compiled.source(MEMBERS.formatted(line[1])),
            JavaFileObjects.forSourceString(
                "test.Caller",
                """
                package test;
                import static test.ProgramsKernels.f;
                class Caller { long n = f(null, null, null, 1, true); }
                """));
    List<String> errors =
        compilation.errors().stream()
            .map(e -> e.getMessage(null).replaceFirst("(?s)^\\[Mask(\\w+)].*|^.+", "$1"))
            .map(tag -> tag.isEmpty() ? "javac" : tag)
            .toList();
    assertEquals(List.of(line[0]), errors, () -> compilation.errors().toString());
    assertFalse(compilation.errors().toString().contains("ProgramsKernels.java"));
  }
}
