package dev.maskfuse.arrow;

import dev.maskfuse.runtime.LongLane;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.ArrowType;

/** Refuses the values of a type that is wider than a long, where they do not fit one. */
final class WideIntegers {
  /** Every decimal of this many digits fits. */
  private static final int SAFE_DIGITS = 18;

  private WideIntegers() {}

  /**
   * Checks the rows that are not null in a lane, which has the low bytes of a vector's rows from
   * some row.
   */
  static void check(ValueVector vector, LongLane lane, long start) {
    boolean unsigned = vector.getMinorType() == MinorType.UINT8;
    if (!unsigned
        && !(vector.getField().getType() instanceof ArrowType.Decimal decimal
            && decimal.getPrecision() > SAFE_DIGITS)) {
      return;
    }
    int words = ((BaseFixedWidthVector) vector).getTypeWidth() / Long.BYTES;
    LongBuffer stored =
        Buffers.values(vector, words * Long.BYTES, start, start + lane.length())
            .order(ByteOrder.LITTLE_ENDIAN)
            .asLongBuffer();
    for (int row = 0; row < lane.length(); row++) {
      long sign = stored.get(row * words) >> 63;
      boolean fits = !unsigned || sign == 0;
      for (int word = 1; word < words; word++) {
        fits &= stored.get(row * words + word) == sign;
      }
      if (!fits && !lane.isNull(row)) {
        throw new IllegalArgumentException(
            "Row %s of column %s does not fit a long"
                .formatted(start + row, Types.describe(vector)));
      }
    }
  }
}
