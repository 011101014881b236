package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Writes a value for Kryo as a size and its {@link MaskfuseFormat} bytes. */
public abstract class KryoForm<T> extends Serializer<T> {
  /** Returns a value's bytes. */
  protected abstract byte[] encode(T value);

  /** Returns the value in some bytes. */
  protected abstract T decode(ByteBuffer bytes);

  @Override
  public final void write(Kryo kryo, Output out, T value) {
    byte[] bytes = encode(value);
    out.writeInt(bytes.length);
    out.writeBytes(bytes);
  }

  @Override
  public final T read(Kryo kryo, Input in, Class<? extends T> type) {
    int size = in.readInt();
    if (size < 0) {
      throw new MalformedDataException(0, "a value cannot have " + size + " bytes");
    }
    try {
      // Memory follows the bytes that arrive, not those promised.
      return decode(ByteBuffer.wrap(in.readNBytes(size)));
    } catch (IOException e) {
      throw new KryoException(e);
    }
  }

  @Override
  public final T copy(Kryo kryo, T value) {
    return decode(ByteBuffer.wrap(encode(value)));
  }

  /** For planes, which come back resident. */
  public static final class OfPlane extends KryoForm<Plane> {
    @Override
    protected byte[] encode(Plane plane) {
      return MaskfuseFormat.write(plane);
    }

    @Override
    protected Plane decode(ByteBuffer bytes) {
      return MaskfuseFormat.readPlane(bytes);
    }
  }

  /** For the one field of a boolean lane. */
  public static final class OfColumn extends KryoForm<BoolColumn> {
    @Override
    protected byte[] encode(BoolColumn column) {
      return MaskfuseFormat.write(column.toLane());
    }

    @Override
    protected BoolColumn decode(ByteBuffer bytes) {
      return BoolColumn.of(MaskfuseFormat.readBoolLane(bytes));
    }
  }
}
