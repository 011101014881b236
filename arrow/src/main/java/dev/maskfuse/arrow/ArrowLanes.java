package dev.maskfuse.arrow;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import org.apache.arrow.vector.ValueVector;

/**
 * Borrows numeric vectors as lanes, with their nulls, in constant time. {@linkplain
 * dev.maskfuse.arrow The package} says how long a lane may be used.
 *
 * <p><b>A vector knows only its own nulls.</b> The child of a struct may hold any value in a row in
 * which the struct is null, and a lane borrowed here would count it: use {@link ArrowField}. The
 * child of a list, map, union or run-end vector does not have its parent's rows at all.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a type that it does not list, a
 * dictionary-encoded vector, a buffer that is too short for its rows, or values of 2 GiB or more.
 * Borrow such a large vector in ranges: row 0 of the lane is then row {@code start} of the vector.
 * A range outside {@code 0 <= start <= end <= getValueCount()} is an {@link
 * IndexOutOfBoundsException}.
 */
public final class ArrowLanes {
  private ArrowLanes() {}

  /**
   * Borrows int8, uint8, int16, uint16, int32, or date32 as days since 1970. For the child of a
   * struct, use {@link ArrowField#ints()}.
   */
  public static IntLane ints(ValueVector vector) {
    return ints(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #ints(ValueVector)} does. */
  public static IntLane ints(ValueVector vector, long start, long end) {
    return intValues(vector, start, end).withValidity(Buffers.validity(vector, start, end));
  }

  /**
   * Borrows uint32, int64, date64 as milliseconds since 1970, or timestamps as they are stored: in
   * the vector's own unit, with no time zone applied. For the child of a struct, use {@link
   * ArrowField#longs()}.
   */
  public static LongLane longs(ValueVector vector) {
    return longs(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #longs(ValueVector)} does. */
  public static LongLane longs(ValueVector vector, long start, long end) {
    return longValues(vector, start, end).withValidity(Buffers.validity(vector, start, end));
  }

  /**
   * Borrows float64, or float32 widened exactly. Few decimals are the same number in both types, so
   * a float32 column that holds {@code 0.1f} does not match {@code eq(lane, 0.1)}, and does match
   * {@code gt(lane, 0.1)}. Compare it with a float: {@code eq(lane, 0.1f)}. For the child of a
   * struct, use {@link ArrowField#doubles()}.
   */
  public static DoubleLane doubles(ValueVector vector) {
    return doubles(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #doubles(ValueVector)} does. */
  public static DoubleLane doubles(ValueVector vector, long start, long end) {
    return doubleValues(vector, start, end).withValidity(Buffers.validity(vector, start, end));
  }

  /** Borrows the values without their nulls. */
  static IntLane intValues(ValueVector vector, long start, long end) {
    return switch (Types.of(vector)) {
      case TINYINT -> IntLane.wrapBytes(Buffers.values(vector, 1, start, end));
      case UINT1 -> IntLane.wrapUnsignedBytes(Buffers.values(vector, 1, start, end));
      case SMALLINT -> IntLane.wrapShorts(Buffers.values(vector, 2, start, end));
      case UINT2 -> IntLane.wrapUnsignedShorts(Buffers.values(vector, 2, start, end));
      case INT, DATEDAY -> IntLane.wrap(Buffers.values(vector, 4, start, end));
      default -> throw Types.unsupported(vector, "int8, uint8, int16, uint16, int32 or date32");
    };
  }

  /** Borrows the values without their nulls. */
  static LongLane longValues(ValueVector vector, long start, long end) {
    return switch (Types.of(vector)) {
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
  }

  /** Borrows the values without their nulls. */
  static DoubleLane doubleValues(ValueVector vector, long start, long end) {
    return switch (Types.of(vector)) {
      case FLOAT4 -> DoubleLane.wrapFloats(Buffers.values(vector, 4, start, end));
      case FLOAT8 -> DoubleLane.wrap(Buffers.values(vector, 8, start, end));
      default -> throw Types.unsupported(vector, "float32 or float64");
    };
  }
}
