package dev.maskfuse.bench;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times a fresh javac on 200 programs, with the processor and without it. */
public final class CompileBench implements SingleSubject<CompileBench.Work> {
  private static final int CLASSES = 20;

  enum Work {
    COMPILE
  }

  @Override
  public List<Contestant<String, Work>> contestants(String subject) {
    return List.of(
        javac("without", 0, "-proc:none"),
        javac("with", CLASSES, "-processor", "dev.maskfuse.processor.MaskProcessor"));
  }

  private static Contestant<String, Work> javac(String name, int kernelClasses, String... options) {
    return Contestant.<String, Work>of(
            name,
            List.of(Work.COMPILE),
            subject -> {
              Path folder = Files.createTempDirectory("maskfuse-compile");
              List<String> command = new ArrayList<>();
              command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
              command.addAll(
                  List.of("-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
              command.addAll(List.of(options));
              TypicalPrograms.write(folder, CLASSES)
                  .forEach(source -> command.add(source.toString()));
              return work ->
                  new Run(
                      new ProcessBuilder(command).inheritIO().start().waitFor(),
                      folder,
                      kernelClasses);
            })
        .onFirstCall();
  }

  private record Run(int status, Path folder, int kernelClasses) {}

  /** Checks the output, and deletes it. */
  @Override
  public long digest(Object result) {
    Run run = (Run) result;
    try (Stream<Path> walk = Files.walk(run.folder)) {
      List<Path> files = walk.sorted(Comparator.reverseOrder()).toList();
      long kernels =
          files.stream().filter(file -> file.toString().endsWith("Kernels.class")).count();
      for (Path file : files) {
        Files.delete(file);
      }
      if (run.status != 0 || kernels != run.kernelClasses) {
        throw new IllegalStateException(
            "javac exited with " + run.status + " after " + kernels + " kernel classes");
      }
      return run.status;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    table.addWork(
        "javac on " + CLASSES * TypicalPrograms.PER_CLASS + " programs and their kernels",
        figures.time(SUBJECT, Work.COMPILE, "with"),
        "No processor",
        figures.speedUp(SUBJECT, Work.COMPILE, "with", "without"));
    return Map.of("other work", table);
  }
}
