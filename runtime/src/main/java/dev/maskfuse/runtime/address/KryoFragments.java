package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import dev.maskfuse.runtime.internal.serial.KryoFrame;
import java.nio.ByteBuffer;

/** Keeps a public serializer, whose name is released, out of the API. */
final class KryoFragments {
  private KryoFragments() {}

  /** The entries of a map, or the list of a mask, as one frame. */
  public static final class Form extends KryoForm<Fragments> {
    @Override
    protected byte[] encode(Fragments fragments) {
      return fragments.use == Fragments.Use.MAP
          ? MaskfuseFormat.write(new RowAddressMap(fragments))
          : MaskfuseFormat.write(
              new RowAddressMask(fragments, fragments.use == Fragments.Use.BLOCK_LIST));
    }

    @Override
    protected Fragments decode(ByteBuffer bytes) {
      return KryoFrame.holdsMask(bytes)
          ? MaskfuseFormat.readRowAddressMask(bytes).list
          : MaskfuseFormat.readRowAddressMap(bytes).fragments;
    }
  }
}
