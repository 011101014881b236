package dev.maskfuse.runtime.internal.serial;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;

/** What Java serialization writes in place of a value. Streams hold its name and its fields'. */
public final class SerialForm implements Serializable {
  private static final long serialVersionUID = 1;

  private static final char PLANE = 'P';
  private static final char LANE = 'L';
  private static final char MAP = 'M';
  private static final char SELECTION = 'S';
  private static final char MASK = 'K';
  private static final char TOTALS = 'T';

  private final char kind;
  private byte[] bytes;

  private SerialForm(char kind, byte[] bytes) {
    this.kind = kind;
    this.bytes = bytes;
  }

  /** Returns the form of a plane's current rows. */
  public static SerialForm of(Plane plane) {
    return new SerialForm(PLANE, MaskfuseFormat.write(plane));
  }

  /** Returns the form of a lane. */
  public static SerialForm of(BoolLane lane) {
    return new SerialForm(LANE, MaskfuseFormat.write(lane));
  }

  /** Returns the form of a map. */
  public static SerialForm of(RowAddressMap map) {
    return new SerialForm(MAP, MaskfuseFormat.write(map));
  }

  /** Returns the form of a selection. */
  public static SerialForm of(RowSelection selection) {
    return new SerialForm(SELECTION, MaskfuseFormat.write(selection));
  }

  /** Returns the form of a mask. */
  public static SerialForm of(RowAddressMask mask) {
    return new SerialForm(MASK, MaskfuseFormat.write(mask));
  }

  /** Returns the form of totals. */
  public static SerialForm of(Totals totals) {
    return new SerialForm(TOTALS, MaskfuseFormat.write(totals));
  }

  /** Returns the exception for a stream that holds a value's own fields. */
  public static InvalidObjectException bypassed() {
    return new InvalidObjectException("Maskfuse values are read only through their serial form");
  }

  /**
   * Leaves the array's field null, and writes the bytes after the fields. Java allocates an array
   * at whatever length a damaged stream claims.
   */
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.putFields().put("kind", kind);
    out.writeFields();
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    // The first release wrote the field.
    if (bytes == null) {
      int size = in.readInt();
      bytes = in.readNBytes(Math.max(0, size));
      if (bytes.length != size) {
        throw new InvalidObjectException("The serial form lacks its stated " + size + " bytes");
      }
    }
  }

  private Object readResolve() throws InvalidObjectException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      Object value =
          switch (kind) {
            case PLANE -> MaskfuseFormat.readPlane(in);
            case LANE -> MaskfuseFormat.readBoolLane(in);
            case MAP -> MaskfuseFormat.readRowAddressMap(in);
            case SELECTION -> MaskfuseFormat.readRowSelection(in);
            case MASK -> MaskfuseFormat.readRowAddressMask(in);
            case TOTALS -> MaskfuseFormat.readTotals(in);
            default -> throw new InvalidObjectException("Unknown kind of value: " + (int) kind);
          };
      if (in.hasRemaining()) {
        throw new MalformedDataException(in.position(), "bytes follow the value");
      }
      return value;
    } catch (MalformedDataException e) {
      InvalidObjectException invalid = new InvalidObjectException(e.getMessage());
      invalid.initCause(e);
      throw invalid;
    }
  }
}
