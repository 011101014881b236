package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A processor after ours runs, and a build that has none is free of warnings. */
class LaterProcessorsTest {
  private static final String PROGRAM =
      "final class Q { %s @MaskProgram static long f() { return range(0, 7).count(); } }";

  /** Prints the classes of each round in which it is called. */
  public abstract static class Spy extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      processingEnv
          .getMessager()
          .printMessage(Diagnostic.Kind.NOTE, "saw " + round.getRootElements());
      return false;
    }
  }

  @SupportedAnnotationTypes("*")
  public static final class OfAll extends Spy {}

  @SupportedAnnotationTypes("dev.maskfuse.dsl.MaskProgram")
  public static final class OfOurs extends Spy {}

  @SupportedAnnotationTypes("dev.maskfuse.*")
  public static final class OfOurPackages extends Spy {}

  @SupportedAnnotationTypes("org.example.Other")
  public static final class OfAnother extends Spy {}

  @TempDir Path directory;

  private Project project(Class<?> later, String annotation) throws IOException {
    return new Project(
            directory, Project.PROCESSOR, directory.resolve("spy"), Project.locationOf(later))
        .file("spy/META-INF/services/javax.annotation.processing.Processor", later.getName())
        .source("Q", PROGRAM.formatted(annotation));
  }

  @ParameterizedTest
  @ValueSource(classes = {OfAll.class, OfOurs.class, OfOurPackages.class})
  void oneThatWantsOurAnnotationRuns(Class<?> later) throws IOException {
    List<String> messages = project(later, "").compileAsMarked("-Xlint:-processing").messages();
    assertTrue(messages.contains("saw [test.Q]"), messages::toString);
  }

  @Test
  void oneThatWantsAnotherCausesNoWarning() throws IOException {
    assertEquals(List.of(), project(OfAnother.class, "").compile("-Werror"));
  }

  @Test
  void oneThatRunsAnywayCausesNoWarning() throws IOException {
    Project project = project(OfAll.class, "@SuppressWarnings(\"all\")").compileAsMarked("-Werror");
    assertTrue(project.messages().contains("saw [test.Q]"), project.messages()::toString);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneThatIsNamedOnTheCommandLineRuns(boolean inFile) throws Exception {
    List<String> option =
        List.of("-processor", MaskProcessor.class.getName() + "," + OfAll.class.getName());
    Project project =
        new Project(directory, Project.PROCESSOR, Project.locationOf(OfAll.class))
            .source("Q", PROGRAM.formatted(""))
            .file("options", '"' + String.join("\"\n\"", option) + '"');
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(List.of("-proc:only", "-cp", Project.join(project.fullProcessorPath())));
    command.addAll(inFile ? List.of("@options") : option);
    command.add("src/test/Q.java");
    Process javac =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, javac.waitFor(), output);
    assertTrue(output.contains("saw [test.Q]"), output);
  }
}
