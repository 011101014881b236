package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.minlog.Log;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.Soundness;
import dev.maskfuse.testing.StoredStreams;
import dev.maskfuse.testing.StoredValues;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Flips bits of each byte of a stream in turn: all eight, in the slow profile. */
@Tag("kryo")
class DamagedStreamsTest {
  /** Longer streams only have more of the same in the middle. */
  private static final int ENDS = 200;

  /** Kryo would report each name that it cannot load. */
  @BeforeAll
  static void quietenKryo() {
    Log.ERROR();
  }

  @ParameterizedTest
  @EnumSource(Route.class)
  void noFlipChangesAValue(Route route) {
    for (List<?> values :
        List.of(StoredValues.serializable(), StoredValues.selections(), StoredValues.masks())) {
      for (Object value : values) {
        int refused =
            forEachFlip(
                route,
                route.write(value),
                read -> {
                  // A flip in the serializer's own bytes can give null, or a number.
                  if (Soundness.check(read)) {
                    assertEquals(value, read);
                  }
                });
        assertTrue(refused > 0, value.toString());
      }
    }
  }

  /** These have no checksum, so a flip may give other rows, but never a broken selection. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "JAVA")
  void theFirstReleasesStreamsAreValidated(Route route) throws IOException {
    List<byte[]> streams = StoredStreams.read(route.fileName());
    List<Object> values = StoredValues.forKryo();
    for (int i = 0; i < values.size() - 1; i++) {
      Object value = values.get(i);
      int refused =
          forEachFlip(
              route,
              streams.get(i),
              read -> {
                if (Soundness.check(read)
                    && (value instanceof Plane || value instanceof BoolLane)) {
                  assertEquals(value, read);
                }
              });
      assertTrue(refused > 0 || value instanceof RowSelection.Full, value.toString());
    }
  }

  /** Passes on what is read after each flip, and returns how many were refused. */
  private static int forEachFlip(Route route, byte[] stream, Consumer<Object> check) {
    int refused = 0;
    Kryo kryo = route.kryo();
    for (int at = 0;
        at < stream.length;
        at = at == ENDS ? Math.max(at + 1, stream.length - ENDS) : at + 1) {
      for (int bit = 0; bit < Seeds.share(Seeds.costly(8)); bit++) {
        byte[] damaged = stream.clone();
        damaged[at] ^= (byte) (1 << ((at + bit) % 8));
        Object read;
        try {
          read =
              route == Route.JAVA
                  ? route.read(damaged)
                  : kryo.readClassAndObject(new Input(damaged));
        } catch (IOException | ClassNotFoundException | RuntimeException | InstantiationError e) {
          // The error is Kryo's, when a class's name is cut down to that of its interface.
          refused++;
          continue;
        }
        check.accept(read);
      }
    }
    return refused;
  }
}
