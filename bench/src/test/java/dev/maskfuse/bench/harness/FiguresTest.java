package dev.maskfuse.bench.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiguresTest {
  private static final RiggedBench.Work WORK = RiggedBench.Work.FIRST;

  private final Figures figures = new Figures(new Machine("cpu", 2, "17.0.1", "2026-01-01"));

  private void add(String contestant, double... forks) {
    DoubleStream.of(forks).forEach(nanos -> figures.addFork("data", WORK, contestant, nanos, 0));
  }

  @Test
  void aTimeIsTheMeanOfItsForksWithStudentsInterval() {
    add("ours", 900, 1_000, 1_400);
    // The logarithms deviate by 0.231, and t is 2.92 for two degrees of freedom.
    assertEquals("1.10 µs (0.75–1.6)", figures.time("data", WORK, "ours").asTime());
  }

  @Test
  void aSpeedUpIsOverThePeerWithTheBestMean() {
    add("ours", 100, 100, 100);
    add("erratic", 10, 900, 900);
    add("steady", 250, 250, 250);
    assertEquals(
        "2.5x (2.5–2.5)",
        figures.speedUp("data", WORK, "ours", "erratic", "absent", "steady").asRatio());
  }

  @Test
  void aGeometricMeanNarrowsTheInterval() {
    List<Estimate> ratios = List.of(new Estimate(0.5, 0.3), new Estimate(8.82, 0.4));
    assertEquals("2.1x (1.6–2.7)", Estimate.geometricMean(ratios).asRatio());
  }

  @Test
  void figuresSurviveTheResultsFile(@TempDir Path folder) throws IOException {
    add("ours", 1, 2, 3);
    figures.addFact("data", "rows", 7);
    Path file = Files.writeString(folder.resolve("results.json"), "{}");
    Results results = Results.read(file);
    results.put(new RiggedBench(), figures);
    results.write(file);
    assertEquals(Map.of(17, figures), Results.read(file).of(new RiggedBench()));
  }

  @Test
  void aTypedFigureIsReplaced() {
    Table table = new Table("$1");
    assertEquals(
        "a\n<!-- x -->\n| $1 |\n|---|\n<!-- end -->\n<!-- y -->\nNot measured.\n<!-- end -->",
        Manual.fill(
            "a\n<!-- x -->\n9x\n<!-- end -->\n<!-- y -->\n9x\n<!-- end -->", Map.of("x", table)));
  }
}
