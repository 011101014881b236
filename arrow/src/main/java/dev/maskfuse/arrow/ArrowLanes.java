package dev.maskfuse.arrow;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.adapter.BorrowedLanes;
import java.util.function.Supplier;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.Types.MinorType;

/**
 * Reads vectors as lanes, with their nulls. Unless it says otherwise, a method borrows in constant
 * time. {@linkplain dev.maskfuse.arrow The package} says how long a lane may be used.
 *
 * <p><b>A vector knows only its own nulls.</b> The child of a struct may hold any value in a row in
 * which the struct is null, and a lane borrowed here would count it: use {@link ArrowField}. The
 * child of a list, map, union or run-end vector does not have its parent's rows at all.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a type that it does not list, a
 * buffer that is too short for its rows, or values of 2 GiB or more. Borrow such a large vector in
 * ranges: row 0 of the lane is then row {@code start} of the vector. A range outside {@code 0 <=
 * start <= end <= getValueCount()} is an {@link IndexOutOfBoundsException}.
 */
public final class ArrowLanes {
  private ArrowLanes() {}

  /**
   * Borrows int8, uint8, int16, uint16, int32, date32 as days since 1970, or time32 in its own
   * unit. For the child of a struct, use {@link ArrowField#ints()}.
   */
  public static IntLane ints(ValueVector vector) {
    return ints(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #ints(ValueVector)} does. */
  public static IntLane ints(ValueVector vector, long start, long end) {
    return intValues(vector, Types.of(vector), start, end)
        .withValidity(Buffers.validity(vector, start, end));
  }

  /**
   * Borrows uint32, int64, uint64, date64 as milliseconds since 1970, a decimal as its unscaled
   * value, or time64, durations and timestamps as they are stored: in the vector's own unit, with
   * no time zone applied. For the child of a struct, use {@link ArrowField#longs()}.
   *
   * <p>Of uint64 and of a decimal of more than 18 digits, it first checks each row that is not
   * null. The caller must not later set a value that it would have refused.
   *
   * @throws IllegalArgumentException naming a row whose value does not fit a long
   */
  public static LongLane longs(ValueVector vector) {
    return longs(vector, 0, vector.getValueCount());
  }

  /** Borrows the rows {@code [start, end)}, as {@link #longs(ValueVector)} does. */
  public static LongLane longs(ValueVector vector, long start, long end) {
    return longs(vector, start, end, () -> Buffers.validity(vector, start, end));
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

  /**
   * Copies plain UTF-8 strings, of either size of offset or as views, to a resident lane. It
   * decodes each row. For the child of a struct, use {@link ArrowField#strings()}.
   *
   * @throws IllegalArgumentException naming a row that is not UTF-8
   */
  public static StringLane strings(ValueVector vector) {
    return ArrowStrings.plain(vector, () -> Buffers.validity(vector));
  }

  /**
   * Reads UTF-8 strings that may be dictionary-encoded, or else does as {@link
   * #strings(ValueVector)}. It copies the dictionary and borrows the indices, except that it copies
   * those that are uint32 or wider, and the validity if the dictionary has nulls. An index outside
   * the dictionary is an error as for {@link StringLane#wrap}.
   *
   * @param dictionaries such as the {@code ArrowReader} that loaded the vector
   * @throws IllegalArgumentException if the vector's dictionary is not among them
   */
  public static StringLane strings(ValueVector vector, DictionaryProvider dictionaries) {
    return ArrowStrings.read(vector, dictionaries, () -> Buffers.validity(vector));
  }

  /** Borrows the values, or a dictionary's indices, without their nulls. */
  static IntLane intValues(ValueVector vector, MinorType type, long start, long end) {
    return switch (type) {
      case TINYINT -> IntLane.wrapBytes(Buffers.values(vector, 1, start, end));
      case UINT1 -> IntLane.wrapUnsignedBytes(Buffers.values(vector, 1, start, end));
      case SMALLINT -> IntLane.wrapShorts(Buffers.values(vector, 2, start, end));
      case UINT2 -> IntLane.wrapUnsignedShorts(Buffers.values(vector, 2, start, end));
      case INT, DATEDAY, TIMESEC, TIMEMILLI -> IntLane.wrap(Buffers.values(vector, 4, start, end));
      default ->
          throw Types.unsupported(
              vector,
              "int8, uint8, int16, uint16, int32, date32 or time32; for wider integers, use longs");
    };
  }

  /** Asks for the rows that are not null only once the type is known to have them. */
  static LongLane longs(ValueVector vector, long start, long end, Supplier<Plane> valid) {
    LongLane lane = longValues(vector, Types.of(vector), start, end).withValidity(valid.get());
    WideIntegers.check(vector, lane, start);
    return lane;
  }

  /** Borrows the values, or a dictionary's indices, without their nulls. */
  static LongLane longValues(ValueVector vector, MinorType type, long start, long end) {
    return switch (type) {
      case DECIMAL -> BorrowedLanes.ofInt128(Buffers.values(vector, 16, start, end));
      case DECIMAL256 -> BorrowedLanes.ofInt256(Buffers.values(vector, 32, start, end));
      case UINT4 -> LongLane.wrapUnsignedInts(Buffers.values(vector, 4, start, end));
      case BIGINT,
          UINT8,
          TIMEMICRO,
          TIMENANO,
          DURATION,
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
      default ->
          throw Types.unsupported(
              vector,
              "uint32, int64, uint64, a decimal, date64, time64, a duration or a timestamp; for narrower integers, use ints");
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
