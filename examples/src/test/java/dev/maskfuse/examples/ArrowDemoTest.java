package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ArrowDemoTest {
  @Test
  void kernelsAgreeWithArrowsGetters() {
    Path file = Path.of(System.getProperty("maskfuse.data"), "flights/flights-200k.arrow");
    assumeTrue(Files.exists(file), "The flights are absent");
    String output = ExamplesTest.output(out -> assertDoesNotThrow(() -> ArrowDemo.run(file, out)));
    assertTrue(output.matches("(?s)[1-9]\\d+ of 200000 flights.*the same rows.*"), output);
  }
}
