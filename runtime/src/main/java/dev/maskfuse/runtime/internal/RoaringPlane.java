package dev.maskfuse.runtime.internal;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.internal.roaring.ContainerPlane;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import dev.maskfuse.runtime.internal.tree.Branch;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ImmutableBitmapDataProvider;

/** Gives a {@link ContainerPlane} the name that Kryo streams and registrations have for it. */
@DefaultSerializer(KryoForm.OfPlane.class)
final class RoaringPlane extends ContainerPlane {
  RoaringPlane(ImmutableBitmapDataProvider bitmap, @Nullable Branch directory, long length) {
    super(bitmap, directory, length);
  }
}
