package dev.maskfuse.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times fresh javac processes with and without the processor. The added time includes compiling the
 * kernels. Arguments are numbers of programs, and the property {@code rounds} sets how many runs
 * each median is taken from.
 */
public final class CompileTime {
  private static final int ROUNDS = Integer.getInteger("rounds", 3);
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private CompileTime() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.println("| Programs | Without, s | With, s | Added, s | Added per program, ms |");
    System.out.println("|---|---|---|---|---|");
    for (String programs : args.length == 0 ? new String[] {"200", "2000"} : args) {
      Path folder = Files.createTempDirectory("maskfuse-compile");
      try {
        measure(folder, Math.max(1, Integer.parseInt(programs) / TypicalPrograms.PER_CLASS));
      } finally {
        delete(folder);
      }
    }
  }

  private static void measure(Path folder, int classes) throws IOException, InterruptedException {
    List<Path> sources = TypicalPrograms.write(folder, classes);
    double[] without = new double[ROUNDS];
    double[] with = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      without[round] = seconds(folder, sources, 0, "-proc:none");
      with[round] =
          seconds(folder, sources, classes, "-processor", "dev.maskfuse.processor.MaskProcessor");
    }
    int programs = classes * TypicalPrograms.PER_CLASS;
    double added = median(with) - median(without);
    System.out.printf(
        "| %d | %.2f | %.2f | %.2f | %.1f |%n",
        programs, median(without), median(with), added, 1e3 * added / programs);
  }

  /** Runs javac once, and checks that it compiled the expected number of kernel classes. */
  private static double seconds(Path folder, List<Path> sources, int expected, String... options)
      throws IOException, InterruptedException {
    Path output = Files.createTempDirectory(folder, "classes");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(List.of("-cp", CLASS_PATH, "-d", output.toString()));
    command.addAll(List.of(options));
    sources.forEach(source -> command.add(source.toString()));
    long start = System.nanoTime();
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    try (Stream<Path> files = Files.walk(output)) {
      long kernels = files.filter(file -> file.toString().endsWith("Kernels.class")).count();
      if (status != 0 || kernels != expected) {
        throw new IllegalStateException(
            "javac exited with " + status + " after " + kernels + " kernel classes of " + expected);
      }
    }
    return seconds;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
