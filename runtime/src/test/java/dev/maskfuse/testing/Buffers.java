package dev.maskfuse.testing;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes lanes over buffers. */
public final class Buffers {
  private Buffers() {}

  /**
   * Returns a lane without nulls as one over a direct buffer, at an odd address. By its length, the
   * lane borrows little-endian bytes, or a typed buffer of either order.
   */
  public static ValueLane copyOf(ValueLane lane) {
    ByteBuffer bytes =
        ByteBuffer.allocateDirect(1 + 8 * (int) lane.length())
            .order(lane.length() % 3 == 1 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
            .position(1);
    for (long row = 0; row < lane.length(); row++) {
      if (lane instanceof IntLane ints) {
        bytes.putInt(ints.get(row));
      } else if (lane instanceof LongLane longs) {
        bytes.putLong(longs.get(row));
      } else {
        bytes.putDouble(((DoubleLane) lane).get(row));
      }
    }
    bytes.flip().position(1);
    if (lane.length() % 3 != 0) {
      return lane instanceof IntLane
          ? IntLane.wrap(bytes.asIntBuffer())
          : lane instanceof LongLane
              ? LongLane.wrap(bytes.asLongBuffer())
              : DoubleLane.wrap(bytes.asDoubleBuffer());
    }
    bytes.order(ByteOrder.BIG_ENDIAN);
    return lane instanceof IntLane
        ? IntLane.wrap(bytes)
        : lane instanceof LongLane ? LongLane.wrap(bytes) : DoubleLane.wrap(bytes);
  }
}
