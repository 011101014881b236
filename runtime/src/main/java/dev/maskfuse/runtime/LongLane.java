package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.internal.tree.Reshaping;
import dev.maskfuse.runtime.internal.values.BufferValues;
import dev.maskfuse.runtime.internal.values.LongArray;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Checks;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Objects;

/** A column of {@code long} values. */
public sealed interface LongLane extends IntegerLane permits LongColumn {
  /**
   * Copies an array to a {@linkplain ValueLane resident} lane, in a few nanoseconds for each row.
   */
  static LongLane of(long[] values) {
    return of(wrap(values));
  }

  /**
   * Copies a lane's current values and nulls likewise. Resident values are shared, unless {@link
   * #withValidity} has hidden some. Mapped ones are copied.
   *
   * @throws ArithmeticException if the lane is computed, and overflows in a row that is not null
   */
  static LongLane of(LongLane lane) {
    return ((LongColumn) Objects.requireNonNull(lane, "lane")).resident();
  }

  /** Borrows an array, in constant time. */
  static LongLane wrap(long[] values) {
    return wrap(values, 0, values.length);
  }

  /**
   * Borrows {@code values[start, end)}, in constant time. Row 0 is {@code values[start]}.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= values.length}
   */
  static LongLane wrap(long[] values, int start, int end) {
    Checks.range(start, "start", end, "end", values.length);
    return new LongColumn(Values.borrowed(new LongArray(values, start), end - start, false));
  }

  /**
   * Borrows the values between a buffer's position and its limit, in the buffer's own byte order
   * and in constant time. The position and limit are neither changed nor used again.
   */
  static LongLane wrap(LongBuffer values) {
    return new LongColumn(BufferValues.of(values, BufferValues.Width.INT64));
  }

  /**
   * Borrows bytes as {@link #wrap(LongBuffer)} borrows values, and reads them as <em>little-endian,
   * whatever the buffer's order</em>. A new {@code ByteBuffer} is big-endian, so for one that was
   * filled with {@code putLong}, pass {@code values.asLongBuffer()}.
   *
   * @throws IllegalArgumentException if the bytes are not a whole number of values
   */
  static LongLane wrap(ByteBuffer values) {
    return new LongColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT64));
  }

  /** Borrows unsigned 32-bit integers, as {@link #wrap(LongBuffer)} does. */
  static LongLane wrapUnsignedInts(IntBuffer values) {
    return new LongColumn(BufferValues.of(values, BufferValues.Width.UINT32));
  }

  /** Does the same for little-endian bytes, as {@link #wrap(ByteBuffer)} does. */
  static LongLane wrapUnsignedInts(ByteBuffer values) {
    return new LongColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.UINT32));
  }

  @Override
  LongLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   * @throws ArithmeticException if the lane is computed, and overflows in that row
   */
  long get(long row);

  @Override
  default LongLane slice(long start, long end) {
    return filter(Reshaping.slicedRows(start, end, length()));
  }

  @Override
  default LongLane filter(Plane kept) {
    return Column.join(List.of(Column.Part.of(this, kept)), LongColumn::new);
  }

  /**
   * Returns a resident copy of some lanes, end to end and with their nulls.
   *
   * @throws IllegalArgumentException if they have more rows than an array can
   */
  static LongLane concat(List<? extends LongLane> lanes) {
    return Column.join(Column.Part.all(lanes), LongColumn::new);
  }
}
