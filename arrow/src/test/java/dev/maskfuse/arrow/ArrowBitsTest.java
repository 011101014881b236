package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.junit.jupiter.api.Test;

class ArrowBitsTest extends WithAllocator {
  @Test
  void bitsAgreeWithGettersAndSurviveWriting() {
    Seeds.forEach(
        200,
        random -> {
          try (BitVector vector = new BitVector("x", allocator);
              BitVector target = new BitVector("y", allocator)) {
            int length = length(random);
            vector.setValueCount(length);
            Plane stored = ArrowBits.storedBits(vector);
            Plane valid = ArrowBits.validity(vector);
            for (int row = 0; row < length; row++) {
              vector.set(row, random.nextInt(2));
              if (random.nextInt(9) == 0) {
                vector.setNull(row);
              }
            }
            List<Object> expected = rows(vector);
            assertEquals(expected, rows(BoolLane.packed(stored).withValidity(valid)));
            BoolLane copy = ArrowBits.toLane(vector);
            vector.reset();
            assertEquals(expected, rows(copy));
            ArrowBits.write(Plane.full(length(random)), target);
            ArrowBits.write(copy, target);
            assertEquals(expected, rows(target));
            assertEquals(copy.toPlane(), ArrowBits.storedBits(target));
            target.setValueCount(length + 300);
            assertEquals(copy.nullCount() + 300, target.getNullCount());
          }
        });
  }

  @Test
  void aPlaneRefusesNulls() {
    try (BitVector vector = new BitVector("x", allocator)) {
      assertEquals(Plane.empty(0), ArrowBits.plane(vector));
      ArrowBits.write(Plane.full(70), vector);
      Plane plane = ArrowBits.plane(vector);
      vector.set(69, 0);
      assertEquals(69, plane.count());
      vector.setNull(3);
      refused("1 nulls", () -> ArrowBits.plane(vector));
    }
  }

  @Test
  void writingMayReadTheTargetAndLeavesSharedBuffersAlone() {
    Plane rows = Plane.builder(200).addRun(3, 130).build();
    try (BitVector vector = new BitVector("x", allocator);
        BitVector slice = new BitVector("y", allocator)) {
      ArrowBits.write(rows, vector);
      ArrowBits.write(ArrowBits.plane(vector), vector);
      vector.splitAndTransferTo(8, 70, slice);
      ArrowBits.write(Plane.empty(70), slice);
      assertEquals(rows, ArrowBits.plane(vector));
    }
  }

  @Test
  void whatDoesNotFitIsRefusedBeforeWriting() {
    try (BitVector vector =
        new BitVector(Field.notNullable("x", new ArrowType.Bool()), allocator)) {
      ArrowBits.write(Plane.full(2), vector);
      refused("2147483648 rows", () -> ArrowBits.write(Plane.empty(1L << 31), vector));
      refused(
          "not nullable",
          () -> ArrowBits.write(BoolLane.constant(true, 1).withValidity(Plane.empty(1)), vector));
      assertEquals(List.of(true, true), rows(vector));
    }
  }
}
