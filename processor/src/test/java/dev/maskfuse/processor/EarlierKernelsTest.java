package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A build that passes the output of an earlier one to the compiler as source. */
class EarlierKernelsTest {
  private static final String PROGRAM =
      "final class Q { @MaskProgram static long f(Plane a) { return range(0, %d).and(a).count(); } }";

  @TempDir Path directory;

  private Project builtOnce(int end) throws IOException {
    return new Project(directory).source("Q", PROGRAM.formatted(end)).compileAsMarked();
  }

  @Test
  void currentOutputIsNoClash() throws Exception {
    builtOnce(7).compileAsMarked().assertSeven("test.Q", "f");
  }

  @Test
  void staleOutputFailsOneBuild() throws Exception {
    Project project = builtOnce(6).source("Q", PROGRAM.formatted(7));
    assertEquals(List.of("Q.java:2 ERROR MaskStale"), project.compile());
    project.compileAsMarked().assertSeven("test.Q", "f");
  }

  @Test
  void aStaleCopyAmongTheUsersFilesIsNotDeleted() throws IOException {
    Project project = builtOnce(6).source("Q", PROGRAM.formatted(7));
    Path copy = directory.resolve("src/test/QKernels.java");
    Files.move(project.generated.resolve("test/QKernels.java"), copy);
    assertEquals(List.of("Q.java:2 ERROR MaskStale"), project.compile());
    assertTrue(Files.exists(copy));
    assertTrue(project.messages().get(0).endsWith("Delete it, and compile again."));
  }

  @Test
  void twoClassesWithOneKernelNameStillClash() throws IOException {
    String member = "@MaskProgram static long f() { return range(0, 1).count(); }";
    Project project =
        new Project(directory).source("A", "class A { static class B { " + member + " } }");
    project.compileAsMarked().source("A_B", "class A_B { " + member + " } // ERROR MaskClash");
    project.compileAsMarked("-Xlint:-processing");
  }
}
