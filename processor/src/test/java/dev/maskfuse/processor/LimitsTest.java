package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import dev.maskfuse.runtime.Plane;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Both sides of the limits in {@code docs/limits.md} on the size of a program. */
class LimitsTest {
  private static final Plane THREE = Plane.full(3);

  @Test
  @Tag("slow")
  void inlinedCalls() {
    Compiled.of(calls(5_000)).assertBoth(3L, "f", THREE);
    assertTooLarge("over 5000 calls", calls(5_001));
  }

  private static String calls(int count) {
    return "static Mask same(Mask m) { return m; }"
        + "@MaskProgram static long f(Plane a) { Mask m = where(a);"
        + "m = same(m);\n".repeat(count)
        + "return m.count(); }";
  }

  /** The limit is the compiler's stack, so these lie well to either side of it. */
  @Test
  @Tag("slow")
  void nestedHelpers() {
    Compiled.of(nested(50)).assertBoth(3L, "f", THREE);
    assertTooLarge("less deeply", nested(4_999));
  }

  private static String nested(int depth) {
    return IntStream.range(0, depth)
            .mapToObj(
                i -> "static Mask h%s(Mask m) { return not(not(h%s(m))); }\n".formatted(i, i + 1))
            .collect(Collectors.joining())
        + "static Mask h%s(Mask m) { return m; }".formatted(depth)
        + "@MaskProgram static long f(Plane a) { return h0(where(a)).count(); }";
  }

  @Test
  void charactersOfAnExpression() {
    Compiled.of(expression(2_500)).assertBoth(503L, "f", 2L);
    assertTooLarge("in several steps", expression(2_501));
  }

  /** The increments make the program large. */
  private static String expression(int characters) {
    String name = "x".repeat(characters - " + 1".length());
    return "@MaskProgram static long f(long %s) { long n = %1$s + 1;".formatted(name)
        + "n = n + 1;\n".repeat(500)
        + "return range(0, n).count(); }";
  }

  @Test
  @Tag("slow")
  void terms() {
    Compiled.of(terms("")).assertBoth(3L, "f", THREE, Plane.empty(3), THREE);
    assertTooLarge("Split it", terms(".or(c)"));
  }

  /** Returns a program whose operators have 10,000 operands in all, before {@code more}. */
  private static String terms(String more) {
    return "@MaskProgram static long f(Plane a, Plane b, Plane c) { Mask m = where(c);"
        + "m = m.and(a).or(b);\n".repeat(2_500)
        + "return m%s.count(); }".formatted(more);
  }

  @Test
  @Tag("slow")
  void statements() {
    Compiled.of(statements(9_992)).assertBoth(9_992L, "f", 0L);
    assertTooLarge("Split it", statements(9_993));
  }

  private static String statements(int count) {
    return "@MaskProgram static long f(long n) {"
        + "n = n + 1;\n".repeat(count)
        + "return range(0, n).count(); }";
  }

  /** One more is javac's own error. */
  @Test
  void asManyParametersAsJavaAllows() {
    String names = IntStream.range(0, 255).mapToObj(i -> "p" + i).collect(Collectors.joining(", "));
    Compiled.of(
            "@MaskProgram static long f(%s) { return anyOf(%s).count(); }"
                .formatted(names.replace("p", "Plane p"), names))
        .assertBoth(3L, "f", Collections.nCopies(255, THREE).toArray());
  }

  private static void assertTooLarge(String fix, String members) {
    assertThat(Compiled.compile(Compiled.source(members)))
        .hadErrorContainingMatch("MaskTooLarge.*" + fix);
  }
}
