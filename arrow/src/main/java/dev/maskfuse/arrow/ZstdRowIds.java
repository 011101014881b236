package dev.maskfuse.arrow;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.roaringbitmap.RoaringBitmap;

/** Decompresses row ids. It is a class of its own so that only compressed files need ZSTD. */
final class ZstdRowIds {
  /**
   * The most bytes of repeated ids and of padding. A few bytes of ZSTD can stand for gigabytes of
   * either, and no writer has a reason for them.
   */
  private static final int MAX_WASTE = 1 << 20;

  /** Enough ids at a time to repay a call into native code. */
  private static final int BUFFER_BYTES = 1 << 10;

  private ZstdRowIds() {}

  /** Reads {@code count} ids from {@code size} bytes, as a stream, since either may be false. */
  static RoaringBitmap read(ByteBuffer compressed, long size, long count) throws IOException {
    byte[] bytes = new byte[compressed.remaining()];
    compressed.get(bytes);
    // Without the pool, each file costs an input buffer of 128 KB, however small it is.
    try (DataInputStream ids =
        new DataInputStream(
            new BufferedInputStream(
                new ZstdInputStreamNoFinalizer(
                    new ByteArrayInputStream(bytes), RecyclingBufferPool.INSTANCE),
                BUFFER_BYTES))) {
      RoaringBitmap rows = new RoaringBitmap();
      long waste = size - count * Integer.BYTES;
      for (long i = 0; i < count && waste <= MAX_WASTE; i++) {
        waste += rows.checkedAdd(Integer.reverseBytes(ids.readInt())) ? 0 : Integer.BYTES;
      }
      if (waste > MAX_WASTE) {
        throw new IOException("repeated row ids and padding take more than 1 MiB");
      }
      ids.skipNBytes(size - count * Integer.BYTES);
      if (ids.read() >= 0) {
        throw new IOException("the row ids take more than the stated " + size + " bytes");
      }
      return rows;
    }
  }
}
