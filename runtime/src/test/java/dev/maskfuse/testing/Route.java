package dev.maskfuse.testing;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.objenesis.strategy.InstantiatorStrategy;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** The ways to send values. Kryo is version 4 or 5, whichever is on the class path. */
public enum Route {
  JAVA,
  KRYO,
  KRYO_WITHOUT_REFERENCES;

  /** Returns the name of the file in which the first release sent the {@link StoredValues}. */
  public String fileName() {
    String version = new Kryo().isRegistrationRequired() ? "kryo5" : "kryo4";
    return name().toLowerCase(Locale.ROOT).replace("kryo", version).replace('_', '-') + ".bin";
  }

  /** Returns a new Kryo that takes any class. */
  public Kryo kryo() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setReferences(this == KRYO);
    // The default strategy's class has another name in each version.
    Object strategy = kryo.getInstantiatorStrategy();
    try {
      strategy
          .getClass()
          .getMethod("setFallbackInstantiatorStrategy", InstantiatorStrategy.class)
          .invoke(strategy, new StdInstantiatorStrategy());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Kryo's default strategy has changed", e);
    }
    return kryo;
  }

  public byte[] write(Object value) {
    if (this != JAVA) {
      return write(kryo(), value);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static byte[] write(Kryo kryo, Object value) {
    Output out = new Output(64, -1);
    kryo.writeClassAndObject(out, value);
    return out.toBytes();
  }

  public Object read(byte[] bytes) throws IOException, ClassNotFoundException {
    return this == JAVA
        ? new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject()
        : kryo().readClassAndObject(new Input(bytes));
  }
}
