package dev.maskfuse.runtime.internal.adapter;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.internal.values.BufferValues;
import java.nio.ByteBuffer;

/** Borrows layouts of values that only the adapters need. */
public final class BorrowedLanes {
  private BorrowedLanes() {}

  /** Borrows the low halves of little-endian 128-bit integers. */
  public static LongLane ofInt128(ByteBuffer values) {
    return new LongColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT128));
  }

  /** Borrows the low quarters of little-endian 256-bit integers. */
  public static LongLane ofInt256(ByteBuffer values) {
    return new LongColumn(BufferValues.ofLittleEndian(values, BufferValues.Width.INT256));
  }
}
