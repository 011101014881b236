package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.StoredStreams;
import dev.maskfuse.testing.StoredValues;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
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
}
