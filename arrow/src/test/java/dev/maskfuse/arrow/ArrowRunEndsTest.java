package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeout;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.SharedData;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.util.TransferPair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrowRunEndsTest extends WithAllocator {
  private RunEndEncodedVector vector(ArrowType ends, ArrowType values) {
    List<Field> children =
        List.of(Field.notNullable("run_ends", ends), Field.nullable("values", values));
    return (RunEndEncodedVector)
        new Field("x", FieldType.nullable(new ArrowType.RunEndEncoded()), children)
            .createVector(allocator);
  }

  /** Returns a vector whose runs are all true. */
  private RunEndEncodedVector vector(int bits, int length, long... ends) {
    RunEndEncodedVector vector = vector(new ArrowType.Int(bits, true), new ArrowType.Bool());
    for (int run = 0; run < ends.length; run++) {
      ((BaseIntVector) vector.getRunEndsVector()).setWithPossibleTruncate(run, ends[run]);
      ((BitVector) vector.getValuesVector()).setSafe(run, 1);
    }
    vector.getRunEndsVector().setValueCount(ends.length);
    vector.getValuesVector().setValueCount(ends.length);
    vector.setValueCount(length);
    return vector;
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 32, 64})
  void runsAgreeWithGettersBothWays(int bits) {
    Seeds.forEach(
        150,
        random -> {
          long[] ends =
              random.longs(random.nextInt(80), 1, 2 + length(random)).sorted().distinct().toArray();
          int last = ends.length == 0 ? 0 : (int) ends[ends.length - 1];
          int length = random.nextBoolean() ? last : random.nextInt(last + 1);
          try (var vector = vector(bits, length, ends);
              var target = vector(bits, 9, 4, 9)) {
            BitVector values = (BitVector) vector.getValuesVector();
            for (int run = 0; run < ends.length; run++) {
              values.set(run, random.nextInt(2));
              if (random.nextInt(4) == 0) {
                values.setNull(run);
              }
            }
            RunEndBool lane = ArrowRunEnds.read(vector);
            assertEquals(rows(vector), rows(lane));
            int start = random.nextInt(length + 1);
            BoolLane slice = lane.slice(start, random.nextInt(start, length + 1));
            BoolLane packed = BoolLane.packed(lane.toPlane()).withValidity(lane.validRows());
            for (BoolLane source : List.of(lane, slice, slice.invert(), packed)) {
              ArrowRunEnds.write(source, target);
              assertEquals(rows(source), rows(target));
              assertEquals(source, ArrowRunEnds.read(target));
              List<Object> runs = rows(target.getValuesVector());
              for (int run = 1; run < runs.size(); run++) {
                assertFalse(Objects.equals(runs.get(run - 1), runs.get(run)));
              }
            }
          }
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"ree-bool.arrow", "ree-bool-sliced.arrow"})
  void goldenFilesHoldTheirRows(String name) throws IOException {
    String file = "golden/arrow/" + name;
    try (var reader = new ArrowFileReader(FileChannel.open(SharedData.path(file)), allocator)) {
      assertTrue(reader.loadNextBatch());
      VectorSchemaRoot batch = reader.getVectorSchemaRoot();
      BoolLane plain = ArrowBits.toLane((BitVector) batch.getVector("plain"));
      assertHolds(file, plain);
      for (String column : List.of("ree", "ree64")) {
        var vector = (RunEndEncodedVector) batch.getVector(column);
        assertHolds(file, ArrowRunEnds.read(vector));
        if (name.equals("ree-bool.arrow")) {
          String sliced = "golden/arrow/ree-bool-sliced.arrow";
          assertHolds(sliced, ArrowRunEnds.read(vector).slice(5, 1006));
          TransferPair pair = vector.getTransferPair(allocator);
          try (var slice = (RunEndEncodedVector) pair.getTo()) {
            pair.splitAndTransfer(5, 1001);
            assertHolds(sliced, ArrowRunEnds.read(slice));
          }
        }
      }
    }
  }

  private static void assertHolds(String file, BoolLane lane) throws IOException {
    assertEquals(Sidecar.rows(file, "values", lane.length()), lane.toPlane());
    assertEquals(
        Sidecar.rows(file, "nulls", lane.length()),
        BoolLane.packed(lane.validRows()).invert().toPlane());
  }

  @Test
  void malformedEndsAreRefused() {
    for (long[] ends : new long[][] {{0, 9}, {-1, 9}, {5, 5, 9}, {6, 5, 9}, {8}, {}, {9, 3}}) {
      try (var vector = vector(32, 9, ends)) {
        assertThrows(MalformedDataException.class, () -> ArrowRunEnds.read(vector));
      }
    }
    try (var vector = vector(32, 9, 4, 9)) {
      vector.getRunEndsVector().setNull(1);
      refused(MalformedDataException.class, "is null", () -> ArrowRunEnds.read(vector));
      vector.getValuesVector().setValueCount(1);
      refused(MalformedDataException.class, "only 1 values", () -> ArrowRunEnds.read(vector));
    }
  }

  @Test
  void otherTypesAreRefusedByName() {
    try (var strings = vector(new ArrowType.Int(32, true), new ArrowType.Utf8());
        var untyped = RunEndEncodedVector.empty("x", allocator)) {
      refused("Utf8", () -> ArrowRunEnds.read(strings));
      refused("Null", () -> ArrowRunEnds.read(untyped));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 32, 64})
  void theLongestLaneCostsItsRunsAndALongerOneIsRefused(int bits) {
    long limit = bits == 16 ? Short.MAX_VALUE : Integer.MAX_VALUE;
    BoolLane lane =
        RunEndBool.of(new long[] {5, limit - 1, limit}, false)
            .withValidity(Plane.builder(limit).addRun(2, limit).build());
    try (var vector = vector(bits, 0)) {
      assertTimeout(
          Duration.ofSeconds(20),
          () -> {
            for (int i = 0; i < 1_000; i++) {
              ArrowRunEnds.write(lane, vector);
              assertEquals(lane, ArrowRunEnds.read(vector));
            }
          });
      refused(bits + "-bit", () -> ArrowRunEnds.write(BoolLane.constant(true, limit + 1), vector));
      assertEquals(lane, ArrowRunEnds.read(vector));
    }
  }
}
