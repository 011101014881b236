package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.JavaFileObjects;
import dev.maskfuse.runtime.Plane;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways in which a program may be written. */
class SourceFormsTest {
  private static final Plane FULL = Plane.full(1_000);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          0x10 + 0b11 + 010 + 1_0L; 37
          '*' - n; 35
          SECRET + OPEN + Integer.BYTES + java.lang.Byte.MAX_VALUE; 156
          - -n - -SECRET - 0xFFFFFFFF; 13
          (Integer.MAX_VALUE + n) < 0 ? 1 : 2; 1
          (byte) (n * 100) & 0xFF; 188
          Math.min(a.length() / 3, (long) (n * 1e2)); 333
          small + inferred; 21
          """)
  void computesScalarsAsJavaDoes(String end, long expected) {
    Compiled.of(
            """
            private static final int SECRET = 5;
            static final long OPEN = 20;
            @MaskProgram static long f(Plane a, int n) {
              final short small = 7;
              var inferred = n << 1;
              return range(0, %s).and(a).count();
            }
            """
                .formatted(end))
        .assertBoth(expected, "f", FULL, 7);
  }

  @Test
  void parametersMayTakeTheGeneratorsNames() {
    Compiled.of(
            """
            @MaskProgram
            static long f(Plane count, Plane i, Plane open, Plane openRows, Plane iTile, long length, long hi) {
              return range(length, hi + 1).and(anyOf(count, i, iTile)).and(open).andNot(openRows).count();
            }
            @MaskProgram static long fBlock(Plane lo, Plane $row) { return allOf(lo, $row).count(); }
            @MaskProgram static long fBlock(Plane a) { return not(a).count(); }
            """)
        .assertBoth(6L, "f", FULL, FULL, FULL, Plane.empty(1_000), FULL, 4, 9);
  }

  @Test
  void nestedClassesAndQualifiedNames() {
    Compiled compiled =
        Compiled.of(
            """
            static final class Inner {
              @dev.maskfuse.dsl.MaskProgram
              public static long f(Plane a) {
                Plane alias = a;
                return (dev.maskfuse.dsl.Masks.range(1, 9).and(Masks.where((alias)))).count();
              }
            }
            """);
    assertEquals(8L, compiled.call("Programs_InnerKernels", "f", FULL));
  }

  @Test
  void theUsersTextStaysTextInJavadoc() {
    Compiled compiled =
        Compiled.of(
            """
            @MaskProgram static long f(Plane a) {
              // <b> @see {@link Nowhere} \\u002a/ $L &amp;
              return range(0, '}') /* note */ .and(a).count();
            }
            """);
    compiled.assertBoth(125L, "f", FULL);
    assertTrue(compiled.kernelSource().contains("&lt;b&gt; &#64;see"), compiled.kernelSource());
  }

  @Test
  void theKernelIsAsFreeOfWarningsAndNameClashesAsTheProgram() {
    JavaFileObject programs =
        Compiled.source(
            """
            @Deprecated static final int OLD = 3;
            @SuppressWarnings("cast")
            @MaskProgram static void f(Plane Blocks, Plane Ranges, long n, long[] out) {
              range(OLD, (long) n + out.length).and(Blocks).and(Ranges).keepInto(out);;
              return;
            }
            """);
    long[] out = new long[16];
    Compiled.of(
            programs, JavaFileObjects.forSourceString("test.Long", "package test; class Long {}"))
        .kernel("f", FULL, FULL, -11, out);
    assertEquals(0b11000, out[0]);
  }
}
