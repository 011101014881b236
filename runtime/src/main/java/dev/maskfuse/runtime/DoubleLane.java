package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.tree.Reshaping;
import dev.maskfuse.runtime.internal.values.BufferValues;
import dev.maskfuse.runtime.internal.values.DoubleArray;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Checks;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;

/** A column of {@code double} values. */
public sealed interface DoubleLane extends ValueLane permits DoubleColumn {
  /**
   * Copies an array to a {@linkplain ValueLane resident} lane, in a few nanoseconds for each row.
   */
  static DoubleLane of(double[] values) {
    return of(wrap(values));
  }

  /**
   * Copies a lane's current values and nulls likewise. Resident values are shared, unless {@link
   * #withValidity} has hidden some. Mapped ones are copied.
   */
  static DoubleLane of(DoubleLane lane) {
    return ((DoubleColumn) Objects.requireNonNull(lane, "lane")).resident();
  }

  /** Borrows an array, in constant time. */
  static DoubleLane wrap(double[] values) {
    return wrap(values, 0, values.length);
  }

  /**
   * Borrows {@code values[start, end)}, in constant time. Row 0 is {@code values[start]}.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= values.length}
   */
  static DoubleLane wrap(double[] values, int start, int end) {
    Checks.range(start, "start", end, "end", values.length);
    return new DoubleColumn(Values.borrowed(new DoubleArray(values, start), end - start, false));
  }

  /**
   * Borrows the values between a buffer's position and its limit, in the buffer's own byte order
   * and in constant time. The position and limit are neither changed nor used again.
   */
  static DoubleLane wrap(DoubleBuffer values) {
    return new DoubleColumn(BufferValues.of(values, BufferValues.Width.DOUBLE));
  }

  /**
   * Borrows bytes as {@link #wrap(DoubleBuffer)} borrows values, and reads them as
   * <em>little-endian, whatever the buffer's order</em>. A new {@code ByteBuffer} is big-endian, so
   * for one that was filled with {@code putDouble}, pass {@code values.asDoubleBuffer()}.
   *
   * @throws IllegalArgumentException if the bytes are not a whole number of values
   */
  static DoubleLane wrap(ByteBuffer values) {
    return new DoubleColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.DOUBLE));
  }

  /**
   * Borrows floats, as {@link #wrap(DoubleBuffer)} does. Each is read as the double of exactly its
   * value, so compare with a float: a row of {@code 0.1f} is in {@code eq(lane, 0.1f)}, and not in
   * {@code eq(lane, 0.1)}.
   */
  static DoubleLane wrapFloats(FloatBuffer values) {
    return new DoubleColumn(BufferValues.of(values, BufferValues.Width.FLOAT));
  }

  /** Does the same for little-endian bytes, as {@link #wrap(ByteBuffer)} does. */
  static DoubleLane wrapFloats(ByteBuffer values) {
    return new DoubleColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.FLOAT));
  }

  @Override
  DoubleLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  double get(long row);

  @Override
  default DoubleLane slice(long start, long end) {
    return filter(Reshaping.slicedRows(start, end, length()));
  }

  @Override
  default DoubleLane filter(Plane kept) {
    return Column.join(List.of(Column.Part.of(this, kept)), DoubleColumn::new);
  }

  /**
   * Returns a resident copy of some lanes, end to end and with their nulls.
   *
   * @throws IllegalArgumentException if they have more rows than an array can
   */
  static DoubleLane concat(List<? extends DoubleLane> lanes) {
    return Column.join(Column.Part.all(lanes), DoubleColumn::new);
  }
}
