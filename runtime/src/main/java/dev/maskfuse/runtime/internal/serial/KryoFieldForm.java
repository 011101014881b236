package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.format.MalformedDataException;

/**
 * The form of the field that holds all of a public value. Kryo builds the value around whatever it
 * reads for that field, and nothing runs afterwards. So the field is marked not null, for both
 * versions of Kryo, and {@link KryoReferences} keeps it from being some other object.
 */
public abstract class KryoFieldForm<T> extends KryoForm<T> {
  private final Class<T> fieldType;

  /** Kryo constructs a form before it first reads the field. */
  protected KryoFieldForm(Kryo kryo, Class<T> fieldType) {
    this.fieldType = fieldType;
    KryoReferences.guard(kryo, fieldType);
  }

  /**
   * Returns how many not-null markers Kryo leaves to the form. Streams have one before the field,
   * but for a field that cannot be null Kryo handles it only if it tracks references.
   */
  protected static int markers(Kryo kryo) {
    return kryo.getReferences() ? 0 : 1;
  }

  /** Reads the {@link #markers}. */
  protected static void readMarker(Kryo kryo, Input in) {
    if (markers(kryo) > 0 && in.readByte() != Kryo.NOT_NULL) {
      throw new MalformedDataException(0, "corrupt: the value has no field for its rows");
    }
  }

  /** Writes whatever comes between the marker and the size. */
  protected void writeTag(Kryo kryo, Output out) {}

  /** Reads the {@link #markers} and all that follows. */
  protected abstract T readField(Kryo kryo, Input in);

  @Override
  public final void write(Kryo kryo, Output out, T value) {
    KryoReferences.guard(kryo, fieldType);
    if (markers(kryo) > 0) {
      out.writeByte(Kryo.NOT_NULL);
    }
    writeTag(kryo, out);
    super.write(kryo, out, value);
  }

  @Override
  public final T read(Kryo kryo, Input in, Class<? extends T> type) {
    KryoReferences.guard(kryo, fieldType);
    return readField(kryo, in);
  }
}
