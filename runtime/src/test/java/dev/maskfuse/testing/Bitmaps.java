package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.nio.ByteBuffer;
import org.roaringbitmap.RoaringBitmap;

/** Stands in for {@code RoaringBitmap.validate}, which the oldest supported version lacks. */
public final class Bitmaps {
  private Bitmaps() {}

  public static void assertValid(RoaringBitmap bitmap) {
    ByteBuffer bytes = ByteBuffer.wrap(PortableRoaring.write(bitmap));
    assertEquals(bitmap, PortableRoaring.read(new ByteSource(bytes)));
  }
}
