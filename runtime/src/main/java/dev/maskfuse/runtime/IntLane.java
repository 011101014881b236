package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.tree.Reshaping;
import dev.maskfuse.runtime.internal.values.BufferValues;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Checks;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Objects;

/**
 * A column of {@code int} values.
 *
 * <pre>{@code
 * Plane valid = Plane.builder(3).addRun(1, 3).build(); // row 0 is null
 * IntLane price = IntLane.wrap(new int[] {900, 150, 20}).withValidity(valid);
 * long total = gt(price, 100).sum(price); // 150
 * }</pre>
 */
public sealed interface IntLane extends IntegerLane permits IntColumn {
  /**
   * Copies an array to a {@linkplain ValueLane resident} lane, in a few nanoseconds for each row.
   */
  static IntLane of(int[] values) {
    return of(wrap(values));
  }

  /**
   * Copies a lane's current values and nulls likewise. Resident values are shared, unless {@link
   * #withValidity} has hidden some. Mapped ones are copied.
   */
  static IntLane of(IntLane lane) {
    return ((IntColumn) Objects.requireNonNull(lane, "lane")).resident();
  }

  /** Borrows an array, in constant time. */
  static IntLane wrap(int[] values) {
    return wrap(values, 0, values.length);
  }

  /**
   * Borrows {@code values[start, end)}, in constant time. Row 0 is {@code values[start]}.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= values.length}
   */
  static IntLane wrap(int[] values, int start, int end) {
    Checks.range(start, "start", end, "end", values.length);
    return new IntColumn(Values.borrowed(new IntArray(values, start), end - start, true));
  }

  /**
   * Borrows the values between a buffer's position and its limit, in the buffer's own byte order
   * and in constant time. The position and limit are neither changed nor used again.
   */
  static IntLane wrap(IntBuffer values) {
    return new IntColumn(BufferValues.of(values, BufferValues.Width.INT32));
  }

  /**
   * Borrows bytes as {@link #wrap(IntBuffer)} borrows values, and reads them as <em>little-endian,
   * whatever the buffer's order</em>. A new {@code ByteBuffer} is big-endian, so for one that was
   * filled with {@code putInt}, pass {@code values.asIntBuffer()}.
   *
   * @throws IllegalArgumentException if the bytes are not a whole number of values
   */
  static IntLane wrap(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT32));
  }

  /** Borrows signed bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapBytes(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT8));
  }

  /** Borrows unsigned bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapUnsignedBytes(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.UINT8));
  }

  /** Borrows signed 16-bit integers, as {@link #wrap(IntBuffer)} does. */
  static IntLane wrapShorts(ShortBuffer values) {
    return new IntColumn(BufferValues.of(values, BufferValues.Width.INT16));
  }

  /** Does the same for little-endian bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapShorts(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT16));
  }

  /** Borrows unsigned 16-bit integers, as {@link #wrap(IntBuffer)} does. */
  static IntLane wrapUnsignedShorts(ShortBuffer values) {
    return new IntColumn(BufferValues.of(values, BufferValues.Width.UINT16));
  }

  /** Does the same for little-endian bytes, as {@link #wrap(ByteBuffer)} does. */
  static IntLane wrapUnsignedShorts(ByteBuffer values) {
    return new IntColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.UINT16));
  }

  @Override
  IntLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  int get(long row);

  @Override
  default IntLane slice(long start, long end) {
    return filter(Reshaping.slicedRows(start, end, length()));
  }

  @Override
  default IntLane filter(Plane kept) {
    return Column.join(List.of(Column.Part.of(this, kept)), IntColumn::new);
  }

  /**
   * Returns a resident copy of some lanes, end to end and with their nulls.
   *
   * @throws IllegalArgumentException if they have more rows than an array can
   */
  static IntLane concat(List<? extends IntLane> lanes) {
    return Column.join(Column.Part.all(lanes), IntColumn::new);
  }
}
