package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bits.LongList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Collects little-endian values up to the size of the largest array, or passes on any number. */
final class ByteSink {
  static final int MAX_BYTES = LongList.MAX_SIZE;

  /** A sink with an outlet passes on its bytes once it has about this many. */
  private static final int FLUSH_BYTES = 1 << 17;

  private final @Nullable Consumer<ByteBuffer> outlet;
  private ByteBuffer bytes = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);

  /** The offset of the first byte that it holds. */
  private long start;

  ByteSink() {
    outlet = null;
  }

  /** Starts at an offset. The outlet takes all the remaining bytes of each buffer. */
  ByteSink(long start, Consumer<ByteBuffer> outlet) {
    this.start = start;
    this.outlet = outlet;
  }

  static void checkSize(long size) {
    if (size > MAX_BYTES) {
      throw new IllegalArgumentException(
          "The result needs at least %s bytes, and the limit is %s".formatted(size, MAX_BYTES));
    }
  }

  int size() {
    return bytes.position();
  }

  /** Writes zeros up to an offset that is a multiple of a size. */
  void align(int size) {
    while ((start + bytes.position()) % size != 0) {
      u8(0);
    }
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

  void u16(int value) {
    reserve(2).putChar((char) value);
  }

  void u32(long value) {
    reserve(4).putInt((int) value);
  }

  void u64(long value) {
    reserve(8).putLong(value);
  }

  void longs(long[] values) {
    longs(LongBuffer.wrap(values));
  }

  /** Writes the remaining values of a buffer, which it does not move. */
  void longs(LongBuffer values) {
    ByteBuffer room = reserve((long) Long.BYTES * values.remaining());
    room.asLongBuffer().put(values.duplicate());
    room.position(room.position() + Long.BYTES * values.remaining());
  }

  /** Does the same for chars. */
  void chars(CharBuffer values) {
    ByteBuffer room = reserve((long) Character.BYTES * values.remaining());
    room.asCharBuffer().put(values.duplicate());
    room.position(room.position() + Character.BYTES * values.remaining());
  }

  void bytes(byte[] more) {
    reserve(more.length).put(more);
  }

  /** Writes the remaining bytes of a buffer, and moves it past them. */
  void bytes(ByteBuffer more) {
    reserve(more.remaining()).put(more);
  }

  /** Writes a bitmap in the portable format. */
  void bitmap(RoaringBitmap bitmap) {
    bitmap.serialize(reserve(bitmap.serializedSizeInBytes()));
  }

  /** Returns the buffer, with room for some more bytes at its position. */
  ByteBuffer reserve(long more) {
    if (more > bytes.remaining() && outlet != null && bytes.capacity() >= FLUSH_BYTES) {
      flush();
    }
    if (more > bytes.remaining()) {
      long needed = bytes.position() + more;
      checkSize(needed);
      int capacity = (int) Math.min(MAX_BYTES, Math.max(needed, 2L * bytes.capacity()));
      bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
    }
    return bytes;
  }

  /** Passes what it holds to the outlet. */
  void flush() {
    start += bytes.position();
    Objects.requireNonNull(outlet).accept(bytes.flip());
    bytes.clear();
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes.array(), bytes.position());
  }
}
