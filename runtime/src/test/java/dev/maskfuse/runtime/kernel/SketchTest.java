package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import org.junit.jupiter.api.Test;

class SketchTest {
  private static long sketch(Plane plane) {
    return Operand.of(plane, "plane").sketch();
  }

  private static long sketchOfRow(long row, long length) {
    return sketch(Plane.builder(length).add(row).build());
  }

  @Test
  void aPlaneMeetsEachOfItsMembers() {
    Seeds.forEach(
        300,
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          long sketch = sketch(Form.any(model, random));
          model.forEachRun(
              (start, end) ->
                  assertNotEquals(
                      0, sketch & sketchOfRow(random.nextLong(start, end), model.length())));
        });
  }

  @Test
  void rowsInNeighbouringTilesDoNotMeet() {
    assertEquals(0, sketchOfRow(4095, 1L << 32) & sketchOfRow(4096, 1L << 32));
  }
}
