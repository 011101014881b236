package dev.maskfuse.runtime.internal.serial;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.nio.ByteBuffer;

/** What Java serialization writes in place of a value. Streams hold its name and its fields'. */
public final class SerialForm implements Serializable {
  private static final long serialVersionUID = 1;

  private static final char PLANE = 'P';
  private static final char LANE = 'L';
  private static final char MAP = 'M';

  private final char kind;
  private final byte[] bytes;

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

  /** Returns the exception for a stream that holds a value's own fields. */
  public static InvalidObjectException bypassed() {
    return new InvalidObjectException("Maskfuse values are read only through their serial form");
  }

  private Object readResolve() throws InvalidObjectException {
    if (bytes == null) {
      throw new InvalidObjectException("The serial form has no bytes");
    }
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      Object value =
          switch (kind) {
            case PLANE -> MaskfuseFormat.readPlane(in);
            case LANE -> MaskfuseFormat.readBoolLane(in);
            case MAP -> MaskfuseFormat.readRowAddressMap(in);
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
