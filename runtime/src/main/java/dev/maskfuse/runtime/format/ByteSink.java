package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bits.LongList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.roaringbitmap.RoaringBitmap;

/** Collects little-endian values, up to the size of the largest array. */
final class ByteSink {
  static final int MAX_BYTES = LongList.MAX_SIZE;

  private ByteBuffer bytes = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);

  static void checkSize(long size) {
    if (size > MAX_BYTES) {
      throw new IllegalArgumentException(
          "The result needs at least %s bytes, and the limit is %s".formatted(size, MAX_BYTES));
    }
  }

  int size() {
    return bytes.position();
  }

  void u8(int value) {
    reserve(1).put((byte) value);
  }

  /** Writes seven bits to a byte, lowest first, with the top bit set on all but the last. */
  void varint(long value) {
    for (; value >= 0x80; value >>>= 7) {
      u8((int) value | 0x80);
    }
    u8((int) value);
  }

  void u32(long value) {
    reserve(4).putInt((int) value);
  }

  void longs(long[] values) {
    ByteBuffer room = reserve((long) Long.BYTES * values.length);
    room.asLongBuffer().put(values);
    room.position(room.position() + Long.BYTES * values.length);
  }

  void bytes(byte[] more) {
    reserve(more.length).put(more);
  }

  /** Writes a bitmap in the portable format. */
  void bitmap(RoaringBitmap bitmap) {
    bitmap.serialize(reserve(bitmap.serializedSizeInBytes()));
  }

  /** Returns the buffer, with room for some more bytes at its position. */
  ByteBuffer reserve(long more) {
    if (more > bytes.remaining()) {
      long needed = bytes.position() + more;
      checkSize(needed);
      int capacity = (int) Math.min(MAX_BYTES, Math.max(needed, 2L * bytes.capacity()));
      bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
    }
    return bytes;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes.array(), bytes.position());
  }
}
