package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.UniformOperand;
import dev.maskfuse.runtime.internal.lane.BufferValues;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.kernel.Checks;
import java.nio.ByteBuffer;

/** A column of {@code long} values. */
public sealed interface LongLane extends IntegerLane permits LongColumn {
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
    return new LongColumn(values, start, new UniformOperand(true, end - start));
  }

  /**
   * Borrows the little-endian longs between a buffer's position and its limit, in constant time.
   * The position, limit and order are neither changed nor used again. A call copies up to 512
   * values at a time into an array of its own.
   *
   * @throws IllegalArgumentException if the bytes are not a whole number of values
   */
  static LongLane wrap(ByteBuffer values) {
    return new LongColumn(new BufferValues(values, BufferValues.Width.INT64));
  }

  /** Borrows unsigned 32-bit integers, as {@link #wrap(ByteBuffer)} does. */
  static LongLane wrapUnsignedInts(ByteBuffer values) {
    return new LongColumn(new BufferValues(values, BufferValues.Width.UINT32));
  }

  @Override
  LongLane withValidity(Plane valid);

  /**
   * Returns a row's value, or 0 for a null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  long get(long row);
}
