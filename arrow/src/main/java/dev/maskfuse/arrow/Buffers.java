package dev.maskfuse.arrow;

import dev.maskfuse.runtime.Plane;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.ValueVector;

/** Checked views of the rows {@code [start, end)} of a vector's buffers. */
final class Buffers {
  private Buffers() {}

  static ByteBuffer values(ValueVector vector, int width, long start, long end) {
    Objects.checkFromToIndex(start, end, vector.getValueCount());
    long bytes = (end - start) * width;
    if (bytes > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "%s rows of %s take %s bytes, but one lane borrows at most %s rows. Wrap it in ranges."
              .formatted(end - start, Types.describe(vector), bytes, Integer.MAX_VALUE / width));
    }
    return view(vector, vector.getDataBuffer(), "data", start * width, end * width);
  }

  static Plane valueBits(ValueVector vector, long start, long end) {
    return bits(vector, vector.getDataBuffer(), "data", start, end);
  }

  static Plane validity(ValueVector vector) {
    return validity(vector, 0, vector.getValueCount());
  }

  /**
   * Arrow Java fills in an absent validity buffer as it loads a vector, when the null count says
   * what it holds. One that is still missing hides nulls, and is refused like any short buffer.
   */
  static Plane validity(ValueVector vector, long start, long end) {
    return bits(vector, vector.getValidityBuffer(), "validity", start, end);
  }

  private static Plane bits(
      ValueVector vector, ArrowBuf buffer, String name, long start, long end) {
    Objects.checkFromToIndex(start, end, vector.getValueCount());
    return Plane.wrap(view(vector, buffer, name, start / 8, (end + 7) / 8), start % 8, end - start);
  }

  static void requireLittleEndian() {
    if (!ByteOrder.LITTLE_ENDIAN.equals(ByteOrder.nativeOrder())) {
      throw new UnsupportedOperationException("Arrow's memory is big-endian on this platform");
    }
  }

  private static ByteBuffer view(
      ValueVector vector, ArrowBuf buffer, String name, long from, long to) {
    requireLittleEndian();
    // Arrow's own bounds checks can be turned off.
    if (to > buffer.capacity()) {
      throw new IllegalArgumentException(
          "The %s buffer of %s has %s bytes, but its rows need %s"
              .formatted(name, Types.describe(vector), buffer.capacity(), to));
    }
    return from == to ? ByteBuffer.allocate(0) : buffer.nioBuffer(from, (int) (to - from));
  }
}
