package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import java.nio.ByteBuffer;

/** Kryo's serializer for the one field of an address map. */
final class KryoFragments {
  private KryoFragments() {}

  /** Public, for Kryo to construct, and nested, to stay out of the API. */
  public static final class Form extends KryoForm<Fragments> {
    @Override
    protected byte[] encode(Fragments fragments) {
      return MaskfuseFormat.write(new RowAddressMap(fragments));
    }

    @Override
    protected Fragments decode(ByteBuffer bytes) {
      return MaskfuseFormat.readRowAddressMap(bytes).fragments;
    }
  }
}
