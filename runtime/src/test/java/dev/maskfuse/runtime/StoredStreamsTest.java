package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.VersionFieldSerializer;
import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.StoredStreams;
import dev.maskfuse.testing.StoredValues;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every later release must open the streams of the first. Never rewrite them. */
@Tag("kryo")
class StoredStreamsTest {
  @ParameterizedTest
  @EnumSource(Route.class)
  void openAndCanBeSentOn(Route route) throws Exception {
    List<byte[]> streams = StoredStreams.read(route.fileName());
    List<Object> values =
        route == Route.JAVA ? StoredValues.serializable() : StoredValues.forKryo();
    assertEquals(values.size(), streams.size());
    for (int i = 0; i < values.size(); i++) {
      Object read = route.read(streams.get(i));
      assertEquals(values.get(i), read);
      assertEquals(values.get(i).toString(), read.toString());
      assertEquals(values.get(i), route.read(route.write(read)));
    }
  }

  /** The first release supported only Kryo 4, so version 5 only sends the values on. */
  @ParameterizedTest
  @CsvSource({
    "KRYO, Compatible",
    "KRYO_WITHOUT_REFERENCES, Compatible",
    "KRYO, Version",
    "KRYO_WITHOUT_REFERENCES, Version"
  })
  void soDoThoseOfAnotherDefaultSerializer(Route route, String serializer) throws Exception {
    Kryo kryo = route.kryo();
    kryo.setDefaultSerializer(
        serializer.equals("Version")
            ? VersionFieldSerializer.class
            : CompatibleFieldSerializer.class);
    List<Object> values = StoredValues.forKryo();
    if (route.fileName().startsWith("kryo4")) {
      List<byte[]> streams =
          StoredStreams.read(serializer.toLowerCase(Locale.ROOT) + "-" + route.fileName());
      Supplier<List<Object>> read =
          () -> streams.stream().map(bytes -> kryo.readClassAndObject(new Input(bytes))).toList();
      // This serializer names no fields, and that version's containers have one more.
      if (serializer.equals("Version") && "0.9.25".equals(System.getProperty("maskfuse.roaring"))) {
        assertThrows(KryoException.class, read::get);
      } else {
        assertEquals(values, read.get());
      }
    }
    for (Object value : values) {
      InputStream sent = new ByteArrayInputStream(Route.write(kryo, value));
      assertEquals(value, kryo.readClassAndObject(new Input(sent, 16)));
    }
  }
}
