package dev.maskfuse.examples;

import static dev.maskfuse.examples.ExamplesTest.output;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each example throws unless its compiled, direct and row-at-a-time answers agree. */
class RecipesTest {
  @Test
  void theBatchReaderEndsOnAShortBatch() {
    assertTrue(output(BatchDemo::run).contains("of 1003000 rows in 201 batches"));
  }

  @Test
  void theSearchPageHasThousandsOfHits() {
    String output = output(SearchDemo::run);
    assertTrue(output.contains("At least 1000 hits? true"), output);
    assertTrue(output.contains("At least 10000 hits? false"), output);
    assertTrue(output.contains("Brand 1: "), output);
  }

  @Test
  void theAudiencesAreNotEmpty() throws IOException {
    AudienceDemo demo = new AudienceDemo();
    try (InputStream json = Files.newInputStream(Path.of("audience.json"))) {
      JsonNode tree = JsonFilter.parse(json);
      assertTrue(output(out -> demo.showFilter(tree, out)).matches("(?s).*selects \\d{5} of .*"));
    }
    assertTrue(output(demo::showReach).matches("(?s).*reaches \\d{5} users.*"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1_000_001})
  void threadsAgreeWithOne(int length) {
    assertEquals(
        length == 0, output(out -> ThreadsDemo.run(out, length)).startsWith("0 open orders"));
  }

  /** Past 2^24 rows a plane's tree gains a level, which must not change the order of a sum. */
  @Test
  @Tag("slow")
  void threadsAgreeOnATallerTree() {
    threadsAgreeWithOne((1 << 24) + 1_000_001);
  }

  @Test
  void eitherWrongAnswerStopsAnExample() {
    long[] right = {1};
    long[] wrong = {2};
    assertThrows(IllegalStateException.class, () -> Agreement.of("query", right, wrong, right));
    assertThrows(IllegalStateException.class, () -> Agreement.of("query", right, right, wrong));
  }
}
