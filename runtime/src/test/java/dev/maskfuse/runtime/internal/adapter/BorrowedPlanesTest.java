package dev.maskfuse.runtime.internal.adapter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.testing.BlockWalk;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BorrowedPlanesTest {
  @Test
  void anIntersectionKeepsTheKernelContract() {
    Seeds.forEach(
        20,
        random -> {
          int length = Seeds.pick(random, List.of(0, 65, 4_096, 9_001, 262_144, 600_001));
          List<Model> parts =
              Stream.generate(() -> Samples.model(length, random))
                  .limit(random.nextInt(1, 4))
                  .toList();
          Model expected =
              Model.combine(parts, row -> parts.stream().allMatch(part -> part.contains(row)));
          Plane plane =
              BorrowedPlanes.intersection(parts.stream().map(Form.WRAPPED_BITS::make).toList());
          BlockWalk.assertSound(expected, Operand.of(plane, "plane"), random);
          assertEquals(expected, Model.read(plane));
          assertEquals(expected.count(), plane.count());
        });
  }

  @Test
  void lengthsMustAgree() {
    assertThrows(
        IllegalArgumentException.class,
        () -> BorrowedPlanes.intersection(List.of(Plane.full(3), Plane.full(4))));
  }

  @Test
  @Tag("kryo")
  void anIntersectionTravelsAsItsRows() throws Exception {
    Plane plane =
        BorrowedPlanes.intersection(
            List.of(Plane.wrap(new long[] {0b011}, 3), Plane.wrap(new long[] {0b110}, 3)));
    for (Route route : Route.values()) {
      assertEquals(Plane.builder(3).add(1).build(), route.read(route.write(plane)));
    }
    assertTrue(
        Files.readAllLines(Path.of("../docs/spark.md")).contains(plane.getClass().getName()),
        "It is among the classes to register");
  }
}
