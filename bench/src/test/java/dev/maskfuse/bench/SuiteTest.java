package dev.maskfuse.bench;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.maskfuse.bench.harness.Agreement;
import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Effort;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Manual;
import dev.maskfuse.bench.harness.Results;
import dev.maskfuse.bench.planes.FilterBench;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SuiteTest {
  private static final Path ROOT = Path.of("..");

  static Stream<Named<Contest<?, ?>>> contests() {
    return Suite.CONTESTS.stream().map(contest -> Named.of(contest.name(), contest));
  }

  @Test
  void theManualAgreesWithTheResults() throws IOException {
    Results results = Results.read(ROOT.resolve(Manual.RESULTS));
    for (Map.Entry<Path, String> file : Manual.draw(ROOT, Suite.CONTESTS, results).entrySet()) {
      assertEquals(
          file.getValue(),
          Files.readString(file.getKey()),
          file.getKey() + " disagrees with the results. Run mvn -q -Pbench -Dargs=draw");
      assertFalse(file.getValue().contains("Not measured."), file.getKey().toString());
    }
  }

  @ParameterizedTest
  @MethodSource("contests")
  void everyPublishedFigureHasThreeForks(Contest<?, ?> contest) throws IOException {
    Map<Integer, Figures> runs = Results.read(ROOT.resolve(Manual.RESULTS)).of(contest);
    assertTrue(runs.containsKey(17));
    for (Figures figures : runs.values()) {
      figures.nanos().forEach((key, forks) -> assertTrue(forks.size() >= Effort.MIN_FORKS, key));
    }
  }

  @ParameterizedTest
  @MethodSource("contests")
  @Tag("slow")
  <D extends Serializable, W extends Enum<W>> void contestantsAgree(Contest<D, W> contest)
      throws Exception {
    assumeTrue(contest.source().map(Files::exists).orElse(true), "The data is absent");
    for (String subject : contest.subjects()) {
      assertFalse(Agreement.check(contest, contest.load(subject)).isEmpty());
    }
  }

  @Test
  void theQuickFormHasTablesOfItsOwnContestants() throws IOException {
    FilterBench suite = new FilterBench();
    Figures figures = Results.read(ROOT.resolve(Manual.RESULTS)).of(suite).get(17);
    figures
        .nanos()
        .keySet()
        .removeIf(key -> !FilterBench.QUICK.matcher(key.replaceAll(".* ", "")).matches());
    assertEquals(3, suite.tables(figures).get("headline").toString().lines().count());
  }

  @Test
  void aWrongSelectionNamesTheChoices() {
    for (String text : List.of("Filters", "FilterBench/census")) {
      String message =
          assertThrows(IllegalArgumentException.class, () -> Selection.parse(text, Suite.CONTESTS))
              .getMessage();
      assertTrue(message.contains(text.contains("/") ? "census-income" : "KernelBench"), message);
    }
  }

  @Test
  void contestsDependOnlyOnTheHarness() {
    slices()
        .matching("dev.maskfuse.bench.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(alwaysTrue(), resideInAPackage("..harness.."))
        .check(new ClassFileImporter().importPackages("dev.maskfuse.bench"));
  }
}
