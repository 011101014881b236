package dev.maskfuse.runtime.internal;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.TreePlane;

/** Gives a {@link TreePlane} the name that Kryo streams and registrations have for it. */
@DefaultSerializer(KryoForm.OfPlane.class)
public final class ResidentPlane extends TreePlane {
  /** Takes a finished tree. */
  public ResidentPlane(long length, Branch root) {
    super(length, root);
  }
}
