package dev.maskfuse.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.roaringbitmap.RoaringBitmap;

class ResultsTest {
  private static Timing nanos(long time) {
    return new Timing(time, 0.1, 0);
  }

  @Test
  void meansAreTakenForEachWidthAndOverall() {
    Map<List<String>, Map<String, Timing>> rows = new LinkedHashMap<>();
    for (String index : RealIndexes.NAMES) {
      for (int width : new int[] {2, 8}) {
        rows.put(
            List.of(index, String.valueOf(width)),
            new TreeMap<>(
                Map.of(
                    "maskfuse",
                    nanos(10),
                    "maskfuseDirect",
                    nanos(20),
                    "peer",
                    nanos(10L * width))));
      }
    }
    List<String> lines =
        Results.table(new Standings("UnionBench", rows)).toString().lines().toList();
    assertEquals("| case | maskfuse | maskfuseDirect | peer | speed-up | direct |", lines.get(2));
    assertEquals(
        List.of(
            "geometric mean, 2: 2.0 1.0", "geometric mean, 8: 8.0 4.0", "geometric mean: 4.0 2.0"),
        lines.stream().skip(4 + rows.size()).map(ResultsTest::speedUps).toList());
  }

  private static String speedUps(String line) {
    String[] cells = line.replace("x ", "").split("\\|", -1);
    return "%s: %s %s"
        .formatted(cells[1].strip(), Double.valueOf(cells[5]), Double.valueOf(cells[6]));
  }

  @Test
  void everyContestOnRealIndexesCanBeLeftOut() {
    List<String> contests = Suite.indexContests();
    assertTrue(
        contests.containsAll(List.of(FacetBench.class.getName(), FourPlaneBench.class.getName())));
    assertFalse(contests.contains(BatchBench.class.getName()));
  }

  @Test
  void rotationKeepsEveryRow() {
    assertEquals(
        RoaringBitmap.bitmapOf(0, 69_999, 70_000, 99_999),
        UnionBench.rotate(RoaringBitmap.bitmapOf(0, 29_999, 30_000, 99_999), 70_000, 100_000));
  }

  @Test
  void theManualGetsOnlyThisJdksTables() {
    String other = "<!-- A, JDK 25 -->\nold\n<!-- end -->\n";
    assertEquals(
        other + "<!-- A, JDK 17 -->\n| x |\n|---|\n<!-- end -->\ntext",
        Manual.replace(
            other + "<!-- A, JDK 17 -->\nold\n<!-- end -->\ntext",
            List.of(new Table("A", List.of("x"))),
            17));
  }

  @Test
  void theChartPutsATieOnItsLine() {
    Standings tie =
        new Standings(
            "A",
            Map.of(
                List.of("census1881", "any"),
                Map.of("maskfuse", nanos(7), "slow", nanos(70), "quick", nanos(7))));
    String svg = Chart.draw("Title", Map.of(tie, "%s"));
    assertTrue(
        svg.contains("<circle cx='260.3' cy='99'")
            && svg.contains("<text x='260.3' y='156' text-anchor='middle'>1x"),
        svg);
  }

  @Test
  void aHeatIsOneCaseWithAllItsContestants() {
    List<Options> heats =
        Heats.of(new OptionsBuilder().include("PairBench|DenseBench").param("index", "a").build());
    assertEquals(
        List.of("4 of []", "3 of [count]", "3 of [any]"),
        heats.stream()
            .map(
                heat ->
                    Heats.entries(heat.getIncludes(), heat.getExcludes()).size()
                        + " of "
                        + heat.getParameter("terminal").orElse(List.of()))
            .toList());
  }
}
