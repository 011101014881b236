package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.DateMilliVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FloatingPointVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.arrow.vector.UInt4Vector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArrowLanesTest extends WithAllocator {
  static List<ArrowType> types() {
    List<ArrowType> types = new ArrayList<>();
    for (int bits : new int[] {8, 16, 32}) {
      types.add(new ArrowType.Int(bits, true));
      types.add(new ArrowType.Int(bits, false));
    }
    types.add(new ArrowType.Int(64, true));
    types.add(new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE));
    types.add(new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE));
    types.add(new ArrowType.Date(DateUnit.DAY));
    types.add(new ArrowType.Date(DateUnit.MILLISECOND));
    for (TimeUnit unit : TimeUnit.values()) {
      types.add(new ArrowType.Timestamp(unit, null));
      types.add(new ArrowType.Timestamp(unit, "Asia/Tokyo"));
    }
    return types;
  }

  @ParameterizedTest
  @MethodSource("types")
  void lanesAgreeWithGettersAndSeeLaterChanges(ArrowType type) {
    Seeds.forEach(
        30,
        random -> {
          try (var vector =
              (BaseFixedWidthVector) Field.nullable("x", type).createVector(allocator)) {
            int length = length(random);
            vector.setValueCount(length);
            for (int row = 0; row < length; row++) {
              vector.setIndexDefined(row);
            }
            int start = random.nextBoolean() ? 0 : random.nextInt(length + 1);
            int end = random.nextBoolean() ? length : random.nextInt(start, length + 1);
            ValueLane lane = lane(vector, start, end);
            scramble(vector.getDataBuffer(), random);
            scramble(vector.getValidityBuffer(), random);
            assertEquals(end - start, lane.length());
            for (int row = start; row < end; row++) {
              assertEquals(vector.isNull(row), lane.isNull(row - start));
              if (!vector.isNull(row)) {
                assertEquals(get(vector, row), get(lane, row - start));
              }
            }
          }
        });
  }

  private static void scramble(ArrowBuf buffer, Random random) {
    for (long i = 0; i < buffer.capacity(); i++) {
      buffer.setByte(i, random.nextInt());
    }
  }

  private static ValueLane lane(BaseFixedWidthVector vector, int start, int end) {
    if (vector instanceof FloatingPointVector) {
      return ArrowLanes.doubles(vector, start, end);
    }
    return vector.getTypeWidth() == 8 || vector instanceof UInt4Vector
        ? ArrowLanes.longs(vector, start, end)
        : ArrowLanes.ints(vector, start, end);
  }

  private static Object get(FieldVector vector, int row) {
    if (vector instanceof FloatingPointVector floats) {
      return floats.getValueAsDouble(row);
    } else if (vector instanceof DateDayVector days) {
      return (long) days.get(row);
    } else if (vector instanceof DateMilliVector millis) {
      return millis.get(row);
    } else if (vector instanceof TimeStampVector times) {
      return times.get(row);
    }
    return ((BaseIntVector) vector).getValueAsLong(row);
  }

  private static Object get(ValueLane lane, int row) {
    if (lane instanceof DoubleLane doubles) {
      return doubles.get(row);
    }
    long value = lane instanceof IntLane ints ? ints.get(row) : ((LongLane) lane).get(row);
    return value;
  }

  @Test
  void otherTypesAreRefusedByName() {
    for (ArrowType type :
        List.of(
            new ArrowType.Binary(),
            new ArrowType.FloatingPoint(FloatingPointPrecision.HALF),
            new ArrowType.Utf8(),
            new ArrowType.Bool(),
            new ArrowType.Null(),
            new ArrowType.FixedSizeBinary(8))) {
      try (FieldVector vector = Field.nullable("x", type).createVector(allocator)) {
        refused(type.toString(), () -> ArrowLanes.ints(vector));
        refused(type.toString(), () -> ArrowLanes.longs(vector));
        refused(type.toString(), () -> ArrowLanes.doubles(vector));
      }
    }
    ArrowType.Int index = new ArrowType.Int(32, true);
    FieldType encoded = new FieldType(true, index, new DictionaryEncoding(1, false, index));
    try (IntVector vector = new IntVector("x", encoded, allocator)) {
      refused("dictionary-encoded", () -> ArrowLanes.ints(vector));
    }
  }

  @Test
  void absentValidityIsTrustedOnlyWhereTheNullCountSaysWhatItHolds() {
    try (IntVector vector = new IntVector("x", allocator);
        ArrowBuf data = allocator.buffer(64)) {
      assertEquals(0, ArrowLanes.ints(vector).length());
      List<ArrowBuf> buffers = List.of(allocator.getEmpty(), data);
      vector.loadFieldBuffers(new ArrowFieldNode(9, 0), buffers);
      assertFalse(ArrowLanes.ints(vector).isNull(8));
      assertThrows(IndexOutOfBoundsException.class, () -> ArrowLanes.ints(vector, 0, 10));
      vector.loadFieldBuffers(new ArrowFieldNode(9, 9), buffers);
      assertTrue(ArrowLanes.ints(vector).isNull(8));
      vector.loadFieldBuffers(new ArrowFieldNode(9, 3), buffers);
      refused("validity buffer", () -> ArrowLanes.ints(vector));
      vector.loadFieldBuffers(new ArrowFieldNode(17, 0), buffers);
      refused("data buffer", () -> ArrowLanes.ints(vector));
    }
  }

  @Test
  void aVectorOverTwoGibibytesIsBorrowedInRanges() {
    int length = (1 << 28) + 20;
    // Pages that are never touched take no memory.
    try (BigIntVector vector = new BigIntVector("x", allocator);
        ArrowBuf data = allocator.buffer(8L * length)) {
      vector.loadFieldBuffers(new ArrowFieldNode(length, 0), List.of(allocator.getEmpty(), data));
      vector.set(length - 1, 42);
      vector.setNull(length - 2);
      refused("in ranges", () -> ArrowLanes.longs(vector));
      LongLane tail = ArrowLanes.longs(vector, length - 3, length);
      assertEquals(42, tail.get(2));
      assertTrue(tail.isNull(1));
      LongLane longest = ArrowLanes.longs(vector, 21, length);
      assertEquals(42, longest.get(longest.length() - 1));
    }
  }
}
