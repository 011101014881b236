package dev.maskfuse.examples;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.maskfuse.processor.MaskProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Shows how an application's tests can assert which rules lower its programs. */
class LoweringTest {
  @Test
  void theWindowBecomesBounds() throws IOException {
    Path file = Path.of("src/main/java/dev/maskfuse/examples/Orders.java");
    Compilation compilation =
        compile(JavaFileObjects.forSourceString("Orders", Files.readString(file)));

    assertEquals(List.of("Flatten", "RangesToBounds"), rules(compilation, "Orders.openInWindow"));
    assertThat(compilation)
        .generatedSourceFile("dev.maskfuse.examples.OrdersKernels")
        .contentsAsUtf8String()
        .containsMatch("Bounds: +range\\(lo, hi\\)");
  }

  @Test
  void onlyComparisonsOfOneLaneMerge() {
    Compilation compilation =
        compile(
            JavaFileObjects.forSourceString(
                "Prices",
                """
                import static dev.maskfuse.dsl.Masks.*;

                import dev.maskfuse.dsl.MaskProgram;
                import dev.maskfuse.runtime.IntLane;

                class Prices {
                  @MaskProgram
                  static long oneLane(IntLane price) {
                    return ge(price, 10).and(lt(price, 20)).count();
                  }

                  @MaskProgram
                  static long twoLanes(IntLane price, IntLane weight) {
                    return ge(price, 10).and(lt(weight, 20)).count();
                  }
                }
                """));

    assertTrue(rules(compilation, "Prices.oneLane").contains("MergeIntervals"));
    assertFalse(rules(compilation, "Prices.twoLanes").contains("MergeIntervals"));
  }

  private static Compilation compile(JavaFileObject source) {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new MaskProcessor())
            .withOptions("-Amaskfuse.explain")
            .compile(source);
    assertThat(compilation).succeeded();
    return compilation;
  }

  /** Returns the rules that fired on a program's first terminal. */
  private static List<String> rules(Compilation compilation, String program) {
    return compilation.notes().stream()
        .map(note -> note.getMessage(Locale.ROOT))
        .filter(note -> note.startsWith("[MaskPlan] " + program + ","))
        .flatMap(String::lines)
        .filter(line -> line.contains("Rules:"))
        .map(line -> List.of(line.replace("Rules:", "").strip().split(", ")))
        .findFirst()
        .orElseThrow();
  }
}
