package dev.maskfuse.runtime.internal;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.internal.flat.BitsPlane;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/** Gives a {@link BitsPlane} the name that Kryo streams and registrations have for it. */
@DefaultSerializer(KryoForm.OfPlane.class)
final class BufferPlane extends BitsPlane {
  BufferPlane(ByteBuffer buffer, long bitOffset, long length) {
    super(buffer, bitOffset, length);
  }

  BufferPlane(LongBuffer words, long length) {
    super(words, length);
  }
}
