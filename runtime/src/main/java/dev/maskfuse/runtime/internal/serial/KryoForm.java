package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import java.nio.ByteBuffer;

/** Writes a value for Kryo as a size and its {@link MaskfuseFormat} bytes. */
public abstract class KryoForm<T> extends Serializer<T> {
  /** Returns a value's bytes. */
  protected abstract byte[] encode(T value);

  /** Returns the value in some bytes. */
  protected abstract T decode(ByteBuffer bytes);

  @Override
  public void write(Kryo kryo, Output out, T value) {
    KryoFrame.write(out, encode(value));
  }

  @Override
  public T read(Kryo kryo, Input in, Class<? extends T> type) {
    return decode(KryoFrame.read(in, 0).bytes());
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

  /** For totals. */
  public static final class OfTotals extends KryoForm<Totals> {
    @Override
    protected byte[] encode(Totals totals) {
      return MaskfuseFormat.write(totals);
    }

    @Override
    protected Totals decode(ByteBuffer bytes) {
      return MaskfuseFormat.readTotals(bytes);
    }
  }

  /** For the one field of a boolean lane. */
  public static final class OfColumn extends KryoFieldForm<BoolColumn> {
    /** Kryo calls this. */
    public OfColumn(Kryo kryo) {
      super(kryo, BoolColumn.class);
    }

    @Override
    protected byte[] encode(BoolColumn column) {
      return MaskfuseFormat.write(column.toLane());
    }

    @Override
    protected BoolColumn decode(ByteBuffer bytes) {
      return BoolColumn.of(MaskfuseFormat.readBoolLane(bytes));
    }

    @Override
    protected BoolColumn readField(Kryo kryo, Input in) {
      return decode(KryoFrame.read(in, markers(kryo)).bytes());
    }
  }
}
