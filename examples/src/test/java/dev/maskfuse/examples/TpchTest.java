package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The demo throws unless each answer equals DuckDB's. */
class TpchTest {
  private static String run(double scale) throws SQLException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TpchDemo.run(scale, 1, new PrintStream(bytes, true, StandardCharsets.UTF_8));
    String text = bytes.toString(StandardCharsets.UTF_8);
    assertEquals(18, text.lines().filter(line -> line.contains("equal to DuckDB's")).count(), text);
    return text;
  }

  @Test
  void aSmallScaleAgreesWithDuckDb() throws SQLException {
    assertTrue(run(0.01).contains("60175 rows"));
  }

  /** The figures are those that the specification gives for validation, in our units. */
  @Test
  @Tag("slow")
  void scaleFactorOneHasTheOfficialAnswers() throws SQLException {
    String text = run(1);
    for (String answer :
        List.of(
            "A | F | 37734107 | 5658655440073 | 537582571348700 | 55909065222827692 |",
            "1231410782283",
            "MAIL | 6202 | 9324",
            "16.3807786264",
            "30838430578")) {
      assertTrue(text.contains(answer), answer + " in " + text);
    }
    assertFalse(text.contains("DuckDB's: 0"), text);
  }
}
