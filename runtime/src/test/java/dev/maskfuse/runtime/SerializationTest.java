package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.Segments;
import dev.maskfuse.testing.StoredValues;
import dev.maskfuse.testing.TotalsSample;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamConstants;
import java.io.ObjectStreamException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("kryo")
class SerializationTest {
  private static Object through(Route route, Object value) throws Exception {
    return route.read(route.write(value));
  }

  private static void assertSurvives(Object value) throws Exception {
    assertEquals(value, Route.KRYO.kryo().copy(value));
    for (Route route : Route.values()) {
      Object back = through(route, value);
      assertEquals(value, back);
      assertEquals(value.toString(), back.toString());
    }
  }

  @Test
  void planesSurvive() {
    Seeds.forEach(
        Seeds.costly(25),
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          for (Form form : Form.values()) {
            if (!form.suits(model)) {
              continue;
            }
            assertSurvives(form.make(model));
          }
        });
  }

  @Test
  void borrowedPlanesSendTheirCurrentRows() throws Exception {
    long[] words = {1};
    Plane plane = Plane.wrap(words, 64);
    words[0] = 6;
    List<Object> copies = List.of(through(Route.JAVA, plane), through(Route.KRYO, plane));
    words[0] = 0;
    copies.forEach(copy -> assertEquals(Plane.of(new long[] {6}, 64), copy));
  }

  @Test
  void lanesSurvive() {
    Seeds.forEach(
        25,
        random -> {
          int length = random.nextInt(20_000);
          Plane values = Form.any(Samples.model(length, random), random);
          Plane valid = Form.any(Samples.model(length, random), random);
          for (BoolLane lane :
              List.of(
                  BoolLane.packed(values),
                  RunEndBool.encode(values),
                  BoolLane.constant(true, length))) {
            assertSurvives(lane);
            assertSurvives(lane.withValidity(valid).invert().slice(length / 3, length));
          }
        });
  }

  @Test
  void mapsSurvive() throws Exception {
    RowAddressMap map = RowAddressMap.of(3, 70_000);
    map.insertFragment(1);
    map.insertFragment(2);
    map.remove(2L << 32);
    // Enough entries to overflow the stack of a serializer that follows their links.
    for (long fragment = 3; fragment < 20_000; fragment++) {
      map.insertRun(fragment, 5, 900);
    }
    assertSurvives(map);
    assertSurvives(new RowAddressMap());
    assertSurvives(RowAddressMask.block(map));
  }

  @Test
  void selectionsAndMasksSurvive() throws Exception {
    for (Object value : StoredValues.selections()) {
      assertSurvives(value);
    }
    for (RowAddressMask mask : StoredValues.masks()) {
      assertSurvives(mask);
      assertSurvives(mask.not());
    }
  }

  @Test
  void theManualListsEveryClassToRegister() throws Exception {
    Kryo kryo = Route.KRYO.kryo();
    kryo.setRegistrationRequired(true);
    Matcher names =
        Pattern.compile("(?m)^dev\\.maskfuse\\.\\S+$")
            .matcher(Files.readString(Path.of("../docs/spark.md")));
    while (names.find()) {
      kryo.register(Class.forName(names.group()));
    }
    for (List<?> values :
        List.of(StoredValues.serializable(), StoredValues.selections(), StoredValues.masks())) {
      for (Object value : values) {
        assertEquals(value, kryo.readClassAndObject(new Input(Route.write(kryo, value))));
      }
    }
  }

  @Test
  void kryoRefusesALaneOverABufferOrAFile() {
    for (Lane lane :
        List.of(
            IntLane.wrap(ByteBuffer.allocateDirect(8)),
            Segments.mapped(IntLane.wrap(new Random(1).ints(999).toArray())))) {
      String message =
          assertThrows(KryoException.class, () -> through(Route.KRYO, lane)).getMessage();
      assertTrue(message.contains("Send its values"), message);
    }
  }

  @Test
  void refusesStreamsThatBypassTheProxy() throws IOException {
    for (Class<?> type :
        List.of(
            Plane.full(1).getClass(),
            BoolLane.class,
            RunEndBool.class,
            RowAddressMap.class,
            RowAddressMask.class,
            RowSelection.Full.class,
            RowSelection.Partial.class,
            RowSelection.Runs.class)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      out.writeShort(ObjectStreamConstants.STREAM_MAGIC);
      out.writeShort(ObjectStreamConstants.STREAM_VERSION);
      out.writeByte(ObjectStreamConstants.TC_OBJECT);
      out.writeByte(ObjectStreamConstants.TC_CLASSDESC);
      out.writeUTF(type.getName());
      out.writeLong(ObjectStreamClass.lookup(type).getSerialVersionUID());
      out.writeByte(ObjectStreamConstants.SC_SERIALIZABLE);
      out.writeShort(0);
      out.writeByte(ObjectStreamConstants.TC_ENDBLOCKDATA);
      out.writeByte(ObjectStreamConstants.TC_NULL);
      assertThrows(
          ObjectStreamException.class, () -> Route.JAVA.read(bytes.toByteArray()), type.getName());
    }
  }

  @Test
  void aFalseSizeForKryoAllocatesLittle() {
    Plane plane = Plane.full(9);
    Kryo kryo = Route.KRYO.kryo();
    for (int size : new int[] {-1, Integer.MAX_VALUE - 8}) {
      Output out = new Output(64);
      out.writeInt(size);
      Runnable read =
          () ->
              assertThrows(
                  MalformedDataException.class,
                  () ->
                      kryo.readObject(
                          new Input(out.toBytes()),
                          plane.getClass(),
                          kryo.getSerializer(plane.getClass())));
      kryo.setReferences(false);
      assertTrue(Allocations.bytes(read) < 100_000);
    }
  }

  @ParameterizedTest
  @EnumSource
  void totalsStillMergeAfterwards(Route route) {
    Seeds.forEach(
        20,
        random -> {
          Totals totals = TotalsSample.of(random);
          Totals copy = (Totals) route.read(route.write(totals));
          assertEquals(totals.merge(totals), copy.merge(totals));
          assertEquals(totals.hashCode(), copy.hashCode());
        });
  }
}
