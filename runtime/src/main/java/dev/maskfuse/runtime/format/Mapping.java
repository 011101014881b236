package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bytes.ByteSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A file of any size in memory. A buffer holds under 2 GiB, so it is mapped as windows that start a
 * <em>step</em> apart and are two steps long. Any piece of up to a step lies whole in one.
 */
final class Mapping {
  static final int STEP = (1 << 30) - Long.BYTES;

  private static final int CHECKSUM_BLOCK = 1 << 15;

  /** Three little-endian views of the bytes from an offset. */
  record Window(long start, ByteBuffer bytes, CharBuffer chars, LongBuffer longs) {}

  final long size;

  private final int step;
  private final List<Window> windows = new ArrayList<>();

  /** Takes a step that is a multiple of eight. The mapping outlives the channel. */
  Mapping(FileChannel file, int step) throws IOException {
    this.step = step;
    size = file.size();
    for (long start = 0; start <= size; start += step) {
      ByteBuffer bytes =
          file.map(FileChannel.MapMode.READ_ONLY, start, Math.min(2L * step, size - start))
              .order(ByteOrder.LITTLE_ENDIAN);
      windows.add(new Window(start, bytes, bytes.asCharBuffer(), bytes.asLongBuffer()));
    }
  }

  /** Returns the window that has the most of what follows an offset. */
  Window window(long offset) {
    return windows.get((int) (offset / step));
  }

  /** Returns a source for the bytes from one offset to another, or as many as that window has. */
  ByteSource source(long from, long to) {
    Window window = window(from);
    int first = (int) (from - window.start);
    return new ByteSource(
        window.bytes.slice(first, (int) Math.min(to - from, window.bytes.limit() - first)), from);
  }

  /**
   * Returns the CRC-32C of some bytes. It copies them, since the JVM survives a fault in a copy, as
   * when another program has cut the file short, but not one in its own checksum routine.
   */
  int checksum(long from, long to) {
    CRC32C crc = new CRC32C();
    byte[] block = new byte[(int) Math.min(CHECKSUM_BLOCK, to - from)];
    for (long at = from; at < to; at += block.length) {
      Window window = window(at);
      int count = (int) Math.min(block.length, to - at);
      window.bytes.get((int) (at - window.start), block, 0, count);
      crc.update(block, 0, count);
    }
    return (int) crc.getValue();
  }
}
