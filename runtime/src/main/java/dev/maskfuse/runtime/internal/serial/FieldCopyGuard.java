package dev.maskfuse.runtime.internal.serial;

import java.util.AbstractCollection;
import java.util.Iterator;

/**
 * A field's value that stops a serializer from copying its owner field by field. Such a copy keeps
 * a direct buffer's address, which means nothing in another process. It is a collection because
 * every such serializer asks one for its contents.
 */
public final class FieldCopyGuard extends AbstractCollection<Object> {
  /** The one guard. */
  public static final Object INSTANCE = new FieldCopyGuard();

  private FieldCopyGuard() {}

  @Override
  public Iterator<Object> iterator() {
    throw refusal();
  }

  @Override
  public int size() {
    throw refusal();
  }

  @Override
  public String toString() {
    return "FieldCopyGuard";
  }

  private static UnsupportedOperationException refusal() {
    return new UnsupportedOperationException(
        "A lane over a buffer cannot be serialized. Send its values, and wrap them on arrival.");
  }
}
