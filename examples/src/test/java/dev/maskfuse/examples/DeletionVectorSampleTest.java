package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.format.DeletionVectorFormat;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** The sample in the manual's page on deletion vectors. */
class DeletionVectorSampleTest {
  @Test
  void readsDeletedRows() {
    byte[] file = DeletionVectorFormat.write(RowAddressMap.of(3, 7));
    int offset = 0;
    long length = 10;
    ByteBuffer frame = ByteBuffer.wrap(file).position(offset);
    Plane deleted = DeletionVectorFormat.readPlane(frame, length);
    assertEquals(Plane.builder(length).add(3).add(7).build(), deleted);
  }
}
