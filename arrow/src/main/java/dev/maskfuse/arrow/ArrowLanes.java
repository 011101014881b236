package dev.maskfuse.arrow;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import org.apache.arrow.vector.ValueVector;

/**
 * Borrows numeric vectors as lanes, with their nulls, in constant time. {@linkplain
 * dev.maskfuse.arrow The package} says how long a lane may be used.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a type that it does not list, a
 * dictionary-encoded vector, a buffer that is too short for its rows, or values of 2 GiB or more.
 * Borrow such a large vector in ranges: row 0 of the lane is then row {@code start} of the vector.
 * A range outside {@code 0 <= start <= end <= getValueCount()} is an {@link
 * IndexOutOfBoundsException}.
 */
public final class ArrowLanes {
  private ArrowLanes() {}

  /** Borrows int8, uint8, int16, uint16, int32, or date32 as days since 1970. */
  public static IntLane ints(ValueVector vector) {
    return ints(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #ints(ValueVector)} does. */
  public static IntLane ints(ValueVector vector, long start, long end) {
    IntLane lane =
        switch (Types.of(vector)) {
          case TINYINT -> IntLane.wrapBytes(Buffers.values(vector, 1, start, end));
          case UINT1 -> IntLane.wrapUnsignedBytes(Buffers.values(vector, 1, start, end));
          case SMALLINT -> IntLane.wrapShorts(Buffers.values(vector, 2, start, end));
          case UINT2 -> IntLane.wrapUnsignedShorts(Buffers.values(vector, 2, start, end));
          case INT, DATEDAY -> IntLane.wrap(Buffers.values(vector, 4, start, end));
          default -> throw Types.unsupported(vector, "int8, uint8, int16, uint16, int32 or date32");
        };
    return lane.withValidity(Buffers.validity(vector, start, end));
  }

  /**
   * Borrows uint32, int64, date64 as milliseconds since 1970, or timestamps as they are stored: in
   * the vector's own unit, with no time zone applied.
   */
  public static LongLane longs(ValueVector vector) {
    return longs(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #longs(ValueVector)} does. */
  public static LongLane longs(ValueVector vector, long start, long end) {
    LongLane lane =
        switch (Types.of(vector)) {
          case UINT4 -> LongLane.wrapUnsignedInts(Buffers.values(vector, 4, start, end));
          case BIGINT,
              DATEMILLI,
              TIMESTAMPSEC,
              TIMESTAMPMILLI,
              TIMESTAMPMICRO,
              TIMESTAMPNANO,
              TIMESTAMPSECTZ,
              TIMESTAMPMILLITZ,
              TIMESTAMPMICROTZ,
              TIMESTAMPNANOTZ ->
              LongLane.wrap(Buffers.values(vector, 8, start, end));
          default -> throw Types.unsupported(vector, "uint32, int64, date64 or a timestamp");
        };
    return lane.withValidity(Buffers.validity(vector, start, end));
  }

  /** Borrows float64, or float32 widened exactly. */
  public static DoubleLane doubles(ValueVector vector) {
    return doubles(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #doubles(ValueVector)} does. */
  public static DoubleLane doubles(ValueVector vector, long start, long end) {
    DoubleLane lane =
        switch (Types.of(vector)) {
          case FLOAT4 -> DoubleLane.wrapFloats(Buffers.values(vector, 4, start, end));
          case FLOAT8 -> DoubleLane.wrap(Buffers.values(vector, 8, start, end));
          default -> throw Types.unsupported(vector, "float32 or float64");
        };
    return lane.withValidity(Buffers.validity(vector, start, end));
  }
}
