package dev.maskfuse.runtime.internal.bytes;

import dev.maskfuse.runtime.format.MalformedDataException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;

/** Reads little-endian values from a private view of a buffer, checking every bound. */
public final class ByteSource {
  private final ByteBuffer bytes;

  /** The offset, for messages, of the view's first byte. */
  private final long base;

  /** Starts at the position of a buffer, which it does not move. */
  public ByteSource(ByteBuffer buffer) {
    this(buffer.slice(), 0);
  }

  /** Takes a private view, and the offset of its first byte. */
  public ByteSource(ByteBuffer view, long base) {
    bytes = view.order(ByteOrder.LITTLE_ENDIAN);
    this.base = base;
  }

  /** Reads a value, and moves the caller's position past it only if that succeeds. */
  public static <T> T read(ByteBuffer buffer, Function<ByteSource, T> reader) {
    if (!buffer.hasRemaining() && buffer.position() > 0) {
      throw new MalformedDataException(
          0,
          "truncated: the buffer's position is at its limit. If it was just read or filled, rewind or flip it");
    }
    ByteSource source = new ByteSource(buffer);
    T value = reader.apply(source);
    buffer.position(buffer.position() + source.position());
    return value;
  }

  /** Returns the bytes read so far. */
  public int position() {
    return bytes.position();
  }

  /** Returns the offset of the next byte, as messages give it. */
  public long offset() {
    return base + position();
  }

  /** Returns the bytes left. */
  public int remaining() {
    return bytes.remaining();
  }

  /** Reads an unsigned byte. */
  public int u8(String what) {
    need(1, what);
    return Byte.toUnsignedInt(bytes.get());
  }

  /** Reads two bytes, unsigned. */
  public int u16(String what) {
    need(2, what);
    return bytes.getChar();
  }

  /** Reads four bytes, unsigned. */
  public long u32(String what) {
    need(4, what);
    return Integer.toUnsignedLong(bytes.getInt());
  }

  /** Reads eight bytes. */
  public long u64(String what) {
    need(8, what);
    return bytes.getLong();
  }

  /** Moves past the zeros before the next {@link #offset} that is a multiple of a size. */
  public void align(int size) {
    while (offset() % size != 0) {
      if (u8("padding") != 0) {
        throw malformed(position() - 1, "padding is not zero");
      }
    }
  }

  /** Reads seven bits to a byte, lowest first, in at most five bytes. */
  public long varint(String what, long max) {
    int at = position();
    long value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
      int next = u8(what);
      value |= (next & 0x7FL) << shift;
      if (next < 0x80 && value <= max) {
        return value;
      } else if (next < 0x80) {
        break;
      }
    }
    throw malformed(at, "%s is above its limit of %s", what, max);
  }

  /** Returns a view of bytes that are known to remain, without moving. */
  public ByteBuffer peek(int size) {
    return bytes.slice(position(), size);
  }

  /** Returns a view of the next bytes, and moves past them. */
  public ByteBuffer take(long size, String what) {
    need(size, what);
    ByteBuffer view = bytes.slice(position(), (int) size).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(position() + (int) size);
    return view;
  }

  /** Moves past some bytes. */
  public void skip(long size, String what) {
    need(size, what);
    bytes.position(position() + (int) size);
  }

  /** Returns a copy of the next bytes, and moves past them. */
  public byte[] copy(long size, String what) {
    need(size, what);
    byte[] copy = new byte[(int) size];
    bytes.get(copy);
    return copy;
  }

  /** Returns a source for just the next bytes, and moves past them. */
  public ByteSource section(long size, String what) {
    long start = offset();
    return new ByteSource(take(size, what), start);
  }

  /** Checks that some bytes are left. */
  public void need(long size, String what) {
    if (size > remaining()) {
      throw malformed(
          position(), "truncated: %s needs %s bytes, and %s are left", what, size, remaining());
    }
  }

  /** Checks that none are. */
  public void expectEnd(String what) {
    if (remaining() > 0) {
      throw malformed(position(), "%s is followed by %s unexpected bytes", what, remaining());
    }
  }

  /** Returns the exception for a fault at a {@link #position}. */
  @SuppressWarnings("AnnotateFormatMethod") // Not worth a dependency for the annotation.
  public MalformedDataException malformed(int position, String cause, Object... details) {
    return new MalformedDataException(base + position, cause.formatted(details));
  }
}
