package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.OutOfMemoryException;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ZeroVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Writers take a target however it was made, and leave it alone when they fail. */
class NewTargetsTest extends WithAllocator {
  private static final FieldType RUNS = FieldType.nullable(MinorType.RUNENDENCODED.getType());
  private static final Field ENDS = Field.notNullable("ends", MinorType.SMALLINT.getType());
  private static final Field FLAGS = Field.nullable("flags", MinorType.BIT.getType());
  private static final Field DECLARED = new Field("x", RUNS, List.of(ENDS, FLAGS));
  private static final BoolLane LANE =
      RunEndBool.of(new long[] {3, 70, 90}, true)
          .withValidity(Plane.builder(90).addRun(1, 80).build());

  enum Way {
    EMPTY,
    FROM_A_TYPE,
    CONSTRUCTED_FROM_A_TYPE,
    CONSTRUCTED_FROM_A_FIELD,
    FROM_A_MINOR_TYPE,
    CREATED_BY_A_FIELD,
    ALLOCATED,
    WITH_ENDS_ONLY;

    boolean declaresChildren() {
      return compareTo(CONSTRUCTED_FROM_A_FIELD) >= 0;
    }

    RunEndEncodedVector make(BufferAllocator allocator) {
      return (RunEndEncodedVector)
          switch (this) {
            case EMPTY -> RunEndEncodedVector.empty("x", allocator);
            case FROM_A_TYPE -> RUNS.createNewSingleVector("x", allocator, null);
            case CONSTRUCTED_FROM_A_TYPE -> new RunEndEncodedVector("x", allocator, RUNS, null);
            case CONSTRUCTED_FROM_A_FIELD -> new RunEndEncodedVector(DECLARED, allocator, null);
            case FROM_A_MINOR_TYPE ->
                MinorType.RUNENDENCODED.getNewVector(DECLARED, allocator, null);
            case CREATED_BY_A_FIELD -> DECLARED.createVector(allocator);
            case ALLOCATED -> allocated(DECLARED.createVector(allocator));
            case WITH_ENDS_ONLY ->
                new RunEndEncodedVector(
                    DECLARED,
                    allocator,
                    allocated(ENDS.createVector(allocator)),
                    ZeroVector.INSTANCE,
                    null);
          };
    }

    private static FieldVector allocated(FieldVector vector) {
      vector.allocateNew();
      return vector;
    }
  }

  @ParameterizedTest
  @EnumSource(Way.class)
  void aNewRunEndVectorIsWrittenAndArrowSendsIt(Way way) throws IOException {
    for (BoolLane lane : List.of(LANE, LANE.slice(0, 0))) {
      try (RunEndEncodedVector target = way.make(allocator)) {
        if (way.declaresChildren()) {
          assertEquals(0, ArrowRunEnds.read(target).length());
        }
        ArrowRunEnds.write(lane, target);
        assertEquals(
            way.declaresChildren()
                ? List.of(ENDS, FLAGS)
                : List.of(
                    Field.notNullable("run_ends", MinorType.INT.getType()),
                    Field.nullable("values", MinorType.BIT.getType())),
            target.getField().getChildren());
        assertEquals(rows(lane), sent(target));
      }
    }
  }

  @Test
  void aNewBitVectorIsWrittenAndArrowSendsIt() throws IOException {
    for (BoolLane lane : List.of(LANE, LANE.invert().slice(5, 85), LANE.slice(0, 0))) {
      try (BitVector target = new BitVector("x", allocator)) {
        ArrowBits.write(lane, target);
        assertEquals(lane.toPlane(), ArrowBits.storedBits(target));
        assertEquals(rows(lane), sent(target));
      }
    }
  }

  private List<Object> sent(FieldVector vector) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var writer = new ArrowStreamWriter(VectorSchemaRoot.of(vector), null, bytes)) {
      writer.writeBatch();
    }
    try (var reader =
        new ArrowStreamReader(new ByteArrayInputStream(bytes.toByteArray()), allocator)) {
      assertTrue(reader.loadNextBatch());
      return rows(reader.getVectorSchemaRoot().getVector(0));
    }
  }

  @Test
  void aRefusedWriteLeavesThePlaceholders() {
    Field required = Field.notNullable("flags", FLAGS.getType());
    refusedAsNew("16-bit", BoolLane.constant(true, 40_000), ENDS, FLAGS);
    refusedAsNew("32-bit", BoolLane.constant(true, 1L << 31));
    refusedAsNew("not nullable", LANE, ENDS, required);
    refusedAsNew("runs of booleans", LANE, ENDS, ENDS);
    refusedAsNew("run ends of int16", LANE, FLAGS, FLAGS);
    refusedAsNew("Expected two", LANE, ENDS);
  }

  private void refusedAsNew(String cause, BoolLane lane, Field... children) {
    Field field = new Field("x", RUNS, List.of(children));
    try (RunEndEncodedVector target = new RunEndEncodedVector(field, allocator, null)) {
      refused(cause, () -> ArrowRunEnds.write(lane, target));
      assertEquals(field, target.getField());
      assertEquals(
          List.of(ZeroVector.INSTANCE, ZeroVector.INSTANCE), target.getChildrenFromFields());
      assertEquals(0, target.getValueCount());
    }
  }

  @Test
  void anAllocatorThatRunsOutLeavesTheTargetUnchanged() {
    BoolLane many = RunEndBool.of(LongStream.rangeClosed(1, 8_000).toArray(), false);
    // Room for one buffer of bits and not two, and then for both but not for the ends.
    try (BufferAllocator small = allocator.newChildAllocator("bits", 0, 1_500);
        BitVector target = new BitVector("x", small)) {
      assertUnchanged(target, lane -> ArrowBits.write(lane, target), many);
    }
    try (BufferAllocator small = allocator.newChildAllocator("runs", 0, 4_000);
        RunEndEncodedVector target = Way.CREATED_BY_A_FIELD.make(small)) {
      assertUnchanged(target, lane -> ArrowRunEnds.write(lane, target), many);
    }
  }

  private static void assertUnchanged(
      FieldVector target, Consumer<BoolLane> write, BoolLane tooLarge) {
    write.accept(LANE);
    assertThrows(OutOfMemoryException.class, () -> write.accept(tooLarge));
    assertEquals(rows(LANE), rows(target));
  }
}
