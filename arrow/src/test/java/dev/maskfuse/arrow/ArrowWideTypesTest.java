package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.testing.Columns;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BitVectorHelper;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.junit.jupiter.api.Test;

/** Times, unsigned longs and decimals. */
class ArrowWideTypesTest extends WithAllocator {
  private FieldVector vector(ArrowType type, Long... values) {
    BaseFixedWidthVector vector =
        (BaseFixedWidthVector) Field.nullable("x", type).createVector(allocator);
    vector.setValueCount(values.length);
    for (int row = 0; row < values.length; row++) {
      long value = values[row] == null ? -1 : values[row];
      for (int at = 0; at < vector.getTypeWidth(); at++) {
        vector
            .getDataBuffer()
            .setByte(
                (long) row * vector.getTypeWidth() + at, (int) (value >> Math.min(63, 8 * at)));
      }
      BitVectorHelper.setValidityBit(vector.getValidityBuffer(), row, values[row] == null ? 0 : 1);
    }
    return vector;
  }

  @Test
  void areBorrowedAsTheyAreStored() {
    for (ArrowType type :
        List.of(
            new ArrowType.Int(64, false),
            new ArrowType.Time(TimeUnit.MICROSECOND, 64),
            new ArrowType.Time(TimeUnit.NANOSECOND, 64),
            new ArrowType.Duration(TimeUnit.SECOND),
            new ArrowType.Decimal(18, 2, 128),
            new ArrowType.Decimal(38, 2, 128),
            new ArrowType.Decimal(60, 0, 256))) {
      try (FieldVector vector = vector(type, 1L << 50, null, 7L)) {
        LongLane lane = ArrowLanes.longs(vector, 1, 3);
        assertEquals(
            Arrays.asList(1L << 50, null, 7L),
            Columns.rows(ArrowLanes.longs(vector)),
            type.toString());
        vector.getDataBuffer().setByte(2L * ((BaseFixedWidthVector) vector).getTypeWidth(), 9);
        assertEquals(Arrays.asList(null, 9L), Columns.rows(LongLane.of(lane)));
        refused(type.toString(), () -> ArrowLanes.ints(vector));
      }
    }
    for (TimeUnit unit : List.of(TimeUnit.SECOND, TimeUnit.MILLISECOND)) {
      try (FieldVector vector = vector(new ArrowType.Time(unit, 32), 86_399L, null)) {
        assertEquals(Arrays.asList(86_399, null), Columns.rows(ArrowLanes.ints(vector)));
      }
    }
  }

  @Test
  void aDecimalIsItsUnscaledValueIfThatFits() {
    try (DecimalVector vector = new DecimalVector("price", allocator, 38, 2)) {
      vector.setSafe(0, new BigDecimal("-12.34"));
      vector.setSafe(1, BigDecimal.valueOf(Long.MIN_VALUE, 2));
      vector.setSafe(2, new BigDecimal(BigInteger.ONE.shiftLeft(63), 2));
      vector.setValueCount(3);
      assertEquals(List.of(-1_234L, Long.MIN_VALUE), Columns.rows(ArrowLanes.longs(vector, 0, 2)));
      refused(
          "Row 2 of column 'price' (DECIMAL, Decimal(38, 2, 128))",
          () -> ArrowLanes.longs(vector, 1, 3));
    }
  }

  @Test
  void anUnsignedLongMustFit() {
    try (FieldVector vector =
        vector(new ArrowType.Int(64, false), Long.MAX_VALUE, null, Long.MIN_VALUE)) {
      refused("Row 2 of column 'x'", () -> ArrowLanes.longs(vector));
    }
  }
}
