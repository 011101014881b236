package dev.maskfuse.runtime.internal;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.internal.flat.WordsPlane;
import dev.maskfuse.runtime.internal.serial.KryoForm;

/** Gives a {@link WordsPlane} the name that Kryo streams and registrations have for it. */
@DefaultSerializer(KryoForm.OfPlane.class)
final class WrappedPlane extends WordsPlane {
  WrappedPlane(long[] words, long length) {
    super(words, length);
  }
}
