package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.arrow.ArrowField;
import dev.maskfuse.arrow.ArrowLanes;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.BitSet;
import java.util.Random;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What {@code docs/arrow.md} says of programs, through kernels and direct calls. */
class ArrowProgramsTest {
  private final BufferAllocator allocator = new RootAllocator();
  private final StructVector order = StructVector.empty("order", allocator);
  private final IntVector child =
      order.addOrGet("amount", FieldType.nullable(MinorType.INT.getType()), IntVector.class);

  @AfterEach
  void close() {
    order.close();
    allocator.close();
  }

  @MaskProgram
  static long total(IntLane amount) {
    return gt(amount, 0).sum(amount);
  }

  @MaskProgram
  static Plane without(Plane rows, Plane deleted) {
    return where(rows).andNot(deleted).keep();
  }

  @MaskProgram
  static long either(Plane rows, Plane others) {
    return where(rows).or(others).count();
  }

  @Test
  void aNullStructAddsNothingToASum() {
    child.setSafe(0, 20);
    child.setSafe(1, 10);
    order.setIndexDefined(0);
    order.setValueCount(2);
    VectorSchemaRoot batch = VectorSchemaRoot.of(order);
    IntLane amount = ArrowField.of(batch, "order", "amount").ints();
    assertEquals(20, total(amount));
    assertEquals(20, ArrowProgramsTestKernels.total(amount));
    order.setIndexDefined(1);
    assertEquals(30, ArrowProgramsTestKernels.total(amount));
  }

  /** These two terminals start from what a plane says of itself, and visit only the overlap. */
  @Test
  void theValidityOfSeveralLevelsIsKeptAndCountedLikeAnyPlane() {
    int length = 600_001;
    order.setValueCount(length);
    Plane valid = ArrowField.of(order, "amount").validity();
    Random random = new Random(1);
    random.ints(length, 0, length).forEach(order::setIndexDefined);
    random.ints(length, 0, length).forEach(row -> child.set(row, 1));
    Plane deleted = Plane.builder(length).addRun(100, 9_000).addRun(500_000, 500_064).build();
    BitSet live = new BitSet();
    for (int row = 0; row < length; row++) {
      live.set(row, !order.isNull(row) && !child.isNull(row) && !deleted.contains(row));
    }
    assertEquals(Plane.of(live, length), without(valid, deleted));
    assertEquals(Plane.of(live, length), ArrowProgramsTestKernels.without(valid, deleted));
    assertEquals(live.cardinality() + deleted.count(), either(valid, deleted));
    assertEquals(either(valid, deleted), ArrowProgramsTestKernels.either(valid, deleted));
  }

  @Test
  void aFloatColumnMatchesAFloat() {
    try (Float4Vector floats = new Float4Vector("x", allocator)) {
      floats.setSafe(0, 0.1f);
      floats.setValueCount(1);
      DoubleLane lane = ArrowLanes.doubles(floats);
      assertEquals(0, eq(lane, 0.1).count());
      assertEquals(1, gt(lane, 0.1).count());
      assertEquals(1, eq(lane, 0.1f).count());
      double bound = 0.1;
      assertEquals(1, eq(lane, (float) bound).count());
    }
  }
}
