package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A program's strings, comments and names stay text in its kernel, its Javadoc and its errors.
 * {@link Compiled} fails on any warning of lint or doclint.
 */
class UserTextTest {
  private static final String BACKSLASH = "\\";

  /** What means something to Java, Javadoc, HTML, JavaPoet, a format or a regular expression. */
  private static final List<String> TEXTS =
      List.of(
          "\"",
          "'",
          "\" + 1 + \"",
          "a\nb\rc\r\nd\te",
          BACKSLASH,
          BACKSLASH + "\"",
          BACKSLASH + "u000a",
          BACKSLASH + BACKSLASH + "u0022",
          BACKSLASH + "u002a/",
          BACKSLASH + "é",
          BACKSLASH + "\u2028",
          "$ $$ $L $1 $> $[",
          "%s %n %",
          "*/",
          "**//*",
          "*\u2028/ \u2029 \u0085 \f \u000b",
          "{@link Nowhere} } {",
          "\n@deprecated",
          "<b> </pre> &amp; <!--",
          "\0" + "7 \u001a \u007f",
          "\ud800",
          "\udc00\ud800",
          "é 行 \ud83d\ude00 \u202e \ufeff");

  private static final StringLane LANE = StringLane.of(TEXTS.toArray(String[]::new));

  /** Spells a string with only the escapes that Java needs, so that most of it is in the source. */
  private static String literal(String text) {
    return text.chars()
        .mapToObj(
            c ->
                c == '"' || c == '\\' || c == '\n' || c == '\r'
                    ? BACKSLASH + "%03o".formatted(c)
                    : Character.isSurrogate((char) c)
                        ? BACKSLASH + "u%04x".formatted(c)
                        : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }

  @Test
  void stringsKeepTheirValues() {
    String programs =
        """
        private static final String OWN%1$s = %2$s;
        @MaskProgram static String f%1$s(StringLane x) {
          Mask m = eq(x, %2$s).and(in(x, OWN%1$s, "other")).and(startsWith(x, OWN%1$s));
          boolean same = m.and(matches(x, text -> text.equals(%2$s))).count() == 1;
          if (OWN%1$s.equals(%2$s) && same) m = m.and(between(x, OWN%1$s, %2$s));
          return m.count() + OWN%1$s;
        }
        @MaskProgram static long g%1$s(StringLane x) { return eq(x, OWN%1$s).count(); }
        """;
    Compiled compiled =
        Compiled.of(
            IntStream.range(0, TEXTS.size())
                .mapToObj(i -> programs.formatted(i, literal(TEXTS.get(i))))
                .collect(Collectors.joining()));
    for (int i = 0; i < TEXTS.size(); i++) {
      compiled.assertBoth(1 + TEXTS.get(i), "f" + i, LANE);
      compiled.assertBoth(1L, "g" + i, LANE);
    }
  }

  @Test
  void charactersKeepTheirValuesAndNameTheEndsOfRanges() {
    Compiled compiled =
        Compiled.of(
            """
            @MaskProgram static long f(Plane a) {
              return anyOf(range('\\n', '"'), range('$', '\\''), range('@', '\\\\'), range('\\u2028', '\\ud800')).and(a).count();
            }
            """);
    compiled.assertBoth(24L + 3 + 28 + 0xd800 - 0x2028, "f", Plane.full(0xd800));
    String message = ((Throwable) compiled.kernel("f", Plane.full(70))).getMessage();
    assertTrue(message.contains("'\\\\'"), message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"$", "a$L", "$1", "行", "été", "a\u200bb"})
  void anyIdentifierWillDo(String name) {
    String text =
        """
        package test.NAME;
        import static dev.maskfuse.dsl.Masks.*;
        import dev.maskfuse.dsl.*;
        import dev.maskfuse.runtime.*;
        public class CNAME<TNAME extends Plane> {
          static final String KNAME = "a";
          record RNAME(StringLane NAME) {}
          /** A query. */
          @MaskProgram long NAME(TNAME NAME, RNAME rNAME) {
            /*
             @deprecated
             */
            long \ud835\udc00 = NAME.length();
            Mask m = range(0, \ud835\udc00).and(NAME);
            if (rNAME != null) m = m.and(matches(rNAME.NAME(), tNAME -> tNAME.equals(KNAME)));
            return m.count();
          }
          public static long run() {
            return CNAMEKernels.NAME(new CNAME<>(), Plane.full(2), new RNAME(StringLane.of(new String[] {"a", "b"})));
          }
        }
        """;
    String plain = name.replace("\u200b", "");
    String owner = plain + ".C" + plain;
    Compiled compiled =
        Compiled.of(JavaFileObjects.forSourceString("test." + owner, text.replace("NAME", name)));
    assertEquals(1L, compiled.call(owner, "run"));
  }

  @Test
  void aFlagIsNamedAfterCodeAndNotAfterText() {
    String kernel =
        Compiled.of(
                """
                @MaskProgram static long f(Plane a, String mode, int naïve) {
                  Mask m = "not this".equals(mode) ? not(a) : where(a);
                  return (naïve > 0 ? not(m) : m).count();
                }
                """)
            .kernelSource();
    assertTrue(
        kernel.contains("boolean ifMode = ") && kernel.contains("boolean ifNaïve = "), kernel);
  }

  @Test
  void theContentsOfStringsDoNotCountTowardsTheSizeOfAnExpression() {
    String json = "{\\\"key\\\": \\\"value\\\"}".repeat(1_000);
    Compiled.of(
            "@MaskProgram static long f() { return range(0, \"%s\".length()).count(); }"
                .formatted(json))
        .assertBoth(16_000L, "f");
  }

  @Test
  void aQuoteDoesNotHideTheSizeOfAnExpression() {
    String program =
        "@MaskProgram static long f(long n) { return range(0, '\"' + %s'\"').count(); }";
    assertThat(
            Compiled.compile(Compiled.source(program.formatted("(n + n + n + n) + ".repeat(150)))))
        .hadErrorContaining("[MaskTooLarge]");
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 7_900})
  void operandsMayTakeTheNamesThatKernelsUse(int maxBytes) {
    List<String> names =
        List.of(
            "selected",
            "operands",
            "ends",
            "call",
            "result",
            "run",
            "part1",
            "range",
            "term1",
            "rows",
            "batch",
            "sieve",
            "length",
            "known",
            "may",
            "FWalk",
            "FCall",
            "FExpression");
    Compiled.of(
            "@MaskProgram static long f(Plane %s) { return range(1, 2).xor(%s).count(); }"
                .formatted(String.join(", Plane ", names), String.join(").xor(", names)),
            new KernelSize(maxBytes))
        .assertBoth(1L, "f", names.stream().map(name -> Plane.full(3)).toArray());
  }

  @Test
  void anErrorQuotesTextAsItIs() {
    Compilation compilation =
        Compiled.compile(
            Compiled.source(
                "@MaskProgram static long f(Plane a) { return where(a).count() + \"%s $1 {0}\".size$; }"));
    assertThat(compilation).hadErrorCount(1);
    String message = compilation.errors().get(0).getMessage(Locale.ROOT);
    assertTrue(message.startsWith("[MaskUnresolved]"), message);
    assertTrue(message.contains("\"%s $1 {0}\".size$ is not"), message);
  }
}
