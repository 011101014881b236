package dev.maskfuse.fuzz;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.minlog.Log;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Route;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.util.stream.Stream;

/**
 * Reads one of our values through Java serialization or Kryo. Both believe any class name and size
 * in their own part of a stream, so those are bounded here, and their exceptions are refusals.
 */
final class ObjectStreams {
  private static final ObjectInputFilter OURS =
      ObjectInputFilter.Config.createFilter(
          "maxarray=1000000;maxdepth=20;dev.maskfuse.runtime.**;!*");

  static {
    // Kryo would report each name that it cannot load.
    Log.ERROR();
  }

  private ObjectStreams() {}

  static Object read(Route route, byte[] stream) {
    try {
      Object value = route == Route.JAVA ? readJava(stream) : readKryo(route.kryo(), stream);
      return isValue(value.getClass()) ? value : refuse("not a value");
    } catch (IOException | ClassNotFoundException | RuntimeException | InstantiationError e) {
      return refuse(e.toString());
    }
  }

  private static Object refuse(String cause) {
    throw new MalformedDataException(0, cause);
  }

  private static boolean isValue(Class<?> type) {
    return Stream.of(
            Plane.class,
            BoolLane.class,
            RowAddressMap.class,
            RowAddressMask.class,
            RowSelection.class)
        .anyMatch(value -> value.isAssignableFrom(type));
  }

  private static Object readJava(byte[] stream) throws IOException, ClassNotFoundException {
    ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(stream));
    in.setObjectInputFilter(OURS);
    return in.readObject();
  }

  private static Object readKryo(Kryo kryo, byte[] stream) {
    boolean ours = isValue(kryo.readClass(new ShortNames(stream)).getType());
    kryo.reset();
    return ours ? kryo.readClassAndObject(new ShortNames(stream)) : refuse("not a value");
  }

  /** Refuses a string whose length takes more than one byte. */
  private static final class ShortNames extends Input {
    ShortNames(byte[] stream) {
      super(stream);
    }

    @Override
    public String readString() {
      if ((getBuffer()[position()] & 0xC0) == 0xC0) {
        throw new KryoException("a long name");
      }
      return super.readString();
    }
  }
}
