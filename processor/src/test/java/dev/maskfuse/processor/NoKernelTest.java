package dev.maskfuse.processor;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program that compiles, but can have no kernel, draws a warning. */
class NoKernelTest {
  @TempDir Path directory;

  @Test
  void inLocalAndAnonymousClassesThoughNoRoundShowsAnAnnotation() throws IOException {
    new Project(directory)
        .source(
            "Q",
            """
            final class Q {
              Object field = new Object() {
                @MaskProgram long f(Plane a) { return where(a).count(); } // WARNING MaskLocal
              };
              Runnable lambda = () -> {
                record Local(Plane a) {
                  static class Member {
                    @dev.maskfuse.dsl.MaskProgram long f(Plane a) { return where(a).count(); } // WARNING MaskLocal
                  }
                }
              };
            }
            enum Second {
              ONE {
                @MaskProgram long f(Plane a) { return where(a).count(); } // WARNING MaskLocal
              }
            }
            """)
        .file(
            "src/other/Unrelated.java",
            """
            package other;
            @interface MaskProgram {}
            class Unrelated { Object o = new Object() { @MaskProgram void f() {} }; }
            """)
        .compileAsMarked("-Xlint:-processing");
  }

  @Test
  void onAnAccessorThatTheCompilerWrites() throws Exception {
    new Project(directory)
        .source(
            "Q",
            """
            record Q(@MaskProgram long rows) { // WARNING MaskNoBody
              @MaskProgram static long f(Plane a) { return range(0, 7).and(a).count(); }
            }
            """)
        .compileAsMarked()
        .assertSeven("test.Q", "f");
  }
}
