package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several modules in one compilation. */
class ModulesTest {
  @TempDir Path directory;

  @Test
  void eachOfTwoModulesHasItsOwnClassesOfOneName() throws IOException {
    Map<String, Integer> ends = Map.of("one", 111, "two", 222);
    Project project = new Project(directory);
    for (String module : ends.keySet()) {
      project
          .file(
              "src/" + module + "/module-info.java",
              "module " + module + " { requires dev.maskfuse.dsl; requires static java.compiler; }")
          .file(
              "src/" + module + "/test/Limits.java",
              "package test; class Limits { static long " + module + "() { return 0; } }")
          .file(
              "src/" + module + "/test/Q.java",
              "package test; "
                  + Project.IMPORTS
                  + """
                  class Q {
                    @MaskProgram static long f() { return range(Limits.%s(), %d).count(); }
                    long rows = QKernels.f();
                  }
                  """
                      .formatted(module, ends.get(module)));
    }
    project.compileAsMarked(
        "--module-source-path",
        directory.resolve("src").toString(),
        "--module-path",
        Project.join(Project.LIBRARIES));
    for (String module : ends.keySet()) {
      String kernels = Files.readString(project.generated.resolve(module + "/test/QKernels.java"));
      assertTrue(kernels.contains(ends.get(module).toString()), kernels);
    }
  }
}
