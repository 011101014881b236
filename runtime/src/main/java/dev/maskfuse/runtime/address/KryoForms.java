package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.internal.serial.DefaultCopyReader;
import dev.maskfuse.runtime.internal.serial.DefaultCopyReader.BitmapCopy;
import dev.maskfuse.runtime.internal.serial.DefaultCopyReader.RunsCopy;
import dev.maskfuse.runtime.internal.serial.FieldCopyReader;
import dev.maskfuse.runtime.internal.serial.KryoFieldForm;
import dev.maskfuse.runtime.internal.serial.KryoFrame;
import dev.maskfuse.runtime.internal.serial.KryoReferences;
import dev.maskfuse.runtime.internal.serial.Lookahead;
import java.nio.ByteBuffer;

/**
 * Kryo's serializers for the fields of maps, masks and selections. They are public, for Kryo to
 * construct, and nested, to stay out of the API. {@code docs/format.md} has the layouts.
 */
final class KryoForms {
  private KryoForms() {}

  /** For the entries of a map, and for the list of a mask. */
  public static final class OfFragments extends KryoFieldForm<Fragments> {
    private final KryoFragments.Form frames = new KryoFragments.Form();
    private final DefaultCopyReader copies = new DefaultCopyReader();

    public OfFragments(Kryo kryo) {
      super(kryo, Fragments.class);
    }

    @Override
    protected byte[] encode(Fragments fragments) {
      return frames.encode(fragments);
    }

    @Override
    protected Fragments decode(ByteBuffer bytes) {
      return frames.decode(bytes);
    }

    @Override
    protected Fragments readField(Kryo kryo, Input in) {
      if (copies.serves(kryo)) {
        readMarker(kryo, in);
        Lookahead value = Lookahead.of(in);
        return value.frame().map(this::decode).orElseGet(() -> readMapOfMask(kryo, value));
      }
      KryoFrame frame = KryoFrame.read(in, markers(kryo) + 1);
      Fragments fragments = decode(frame.bytes());
      if (frame.markers() > markers(kryo) && kryo.getReferences()) {
        // In the first release a mask's field was a map, whose own field took one more id.
        kryo.getReferenceResolver().nextReadId(Fragments.class);
        KryoReferences.share(kryo, fragments);
      }
      return fragments;
    }

    private static Fragments readMapOfMask(Kryo kryo, Lookahead value) {
      RowAddressMap map =
          value.read(kryo, kryo.getSerializer(RowAddressMap.class), RowAddressMap.class);
      return KryoReferences.share(kryo, map, map.fragments);
    }
  }

  /** The rows of a selection: a frame after a tag, or else a copy of their fields. */
  abstract static class OfRows<T extends FragmentRows> extends KryoFieldForm<T> {
    static final byte TAG = -2;

    private final Class<T> variant;
    final DefaultCopyReader copies = new DefaultCopyReader();

    OfRows(Kryo kryo, Class<T> variant) {
      super(kryo, variant);
      this.variant = variant;
    }

    /** Returns the rows that follow the marker. */
    abstract T readRows(Kryo kryo, Input in);

    /** Does the same for a copy by another default serializer. */
    abstract T readCopy(Kryo kryo, Lookahead value);

    @Override
    protected void writeTag(Kryo kryo, Output out) {
      out.writeByte(TAG);
    }

    @Override
    protected final byte[] encode(T rows) {
      return MaskfuseFormat.write(rows.snapshot());
    }

    @Override
    protected final T decode(ByteBuffer bytes) {
      FragmentRows rows = FragmentRows.of(MaskfuseFormat.readRowSelection(bytes));
      if (!variant.isInstance(rows)) {
        throw new MalformedDataException(0, "corrupt: the selection is of another variant");
      }
      return variant.cast(rows);
    }

    @Override
    protected final T readField(Kryo kryo, Input in) {
      readMarker(kryo, in);
      T rows;
      if (copies.serves(kryo)) {
        Lookahead value = Lookahead.after(TAG, in);
        rows = value.frame().map(this::decode).orElseGet(() -> readCopy(kryo, value));
      } else {
        rows = readRows(kryo, in);
      }
      if (rows.isFull() || (rows.open && rows.isEmpty())) {
        throw new MalformedDataException(0, "corrupt: the selection lacks no rows, or all");
      }
      rows.share();
      return rows;
    }

    /** Reads the last field of a copy, which says only whether the rows were shared. */
    final T endCopy(Kryo kryo, FieldCopyReader fields, T rows) {
      fields.flag();
      return KryoReferences.share(kryo, rows);
    }
  }

  /** A plain copy starts with the class of the bitmap, so there the tag is no class. */
  public static final class OfBitmap extends OfRows<BitmapRows> {
    public OfBitmap(Kryo kryo) {
      super(kryo, BitmapRows.class);
    }

    @Override
    protected void writeTag(Kryo kryo, Output out) {
      if (copies.serves(kryo)) {
        super.writeTag(kryo, out);
      } else {
        kryo.writeClass(out, null);
      }
    }

    @Override
    BitmapRows readRows(Kryo kryo, Input in) {
      Registration bitmapClass = kryo.readClass(in);
      if (bitmapClass == null) {
        return decode(KryoFrame.read(in, 0).bytes());
      }
      FieldCopyReader fields = new FieldCopyReader(kryo, in);
      return endCopy(kryo, fields, new BitmapRows(fields.bitmap(bitmapClass), fields.flag()));
    }

    @Override
    BitmapRows readCopy(Kryo kryo, Lookahead value) {
      BitmapCopy copy = copies.read(kryo, value, BitmapCopy.class);
      return KryoReferences.share(kryo, copy, new BitmapRows(copy.checkedBitmap(), copy.open));
    }
  }

  /** A copy starts with a boolean, so the tag is far from both. */
  public static final class OfRuns extends OfRows<RunRows> {

    public OfRuns(Kryo kryo) {
      super(kryo, RunRows.class);
    }

    @Override
    RunRows readRows(Kryo kryo, Input in) {
      byte first = in.readByte();
      if (first == TAG) {
        return decode(KryoFrame.read(in, 0).bytes());
      }
      boolean open = FieldCopyReader.toFlag(first);
      FieldCopyReader fields = new FieldCopyReader(kryo, in);
      return endCopy(kryo, fields, new RunRows(fields.runs(), open));
    }

    @Override
    RunRows readCopy(Kryo kryo, Lookahead value) {
      RunsCopy copy = copies.read(kryo, value, RunsCopy.class);
      return KryoReferences.share(kryo, copy, new RunRows(copy.checkedRuns(), copy.open));
    }
  }
}
