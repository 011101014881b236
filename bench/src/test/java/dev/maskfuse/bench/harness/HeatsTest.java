package dev.maskfuse.bench.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Runs real forks under JMH, and asserts nothing of their times. */
class HeatsTest {
  private static Figures run(String contestants, int forks) throws Exception {
    return Heats.run(
        new RiggedBench(),
        Pattern.compile(".*"),
        Pattern.compile(contestants),
        Effort.quick(forks),
        new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
  }

  @Test
  void aDisagreementFailsTheRun() {
    assertEquals(
        "The contestants disagree on SECOND of synthetic: right has 2, and wrong has 1",
        assertThrows(IllegalStateException.class, () -> run(".*", 1)).getMessage());
  }

  @Test
  void eachForkGivesEachWorkOneFigure() throws Exception {
    Map<String, List<Long>> nanos = run("right", 2).nanos();
    assertEquals(Set.of("synthetic / FIRST / right", "synthetic / SECOND / right"), nanos.keySet());
    nanos.values().forEach(forks -> assertEquals(2, forks.size()));
  }
}
