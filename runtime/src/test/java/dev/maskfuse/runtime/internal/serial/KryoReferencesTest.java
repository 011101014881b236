package dev.maskfuse.runtime.internal.serial;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.ReferenceResolver;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.util.MapReferenceResolver;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Route;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("kryo")
class KryoReferencesTest {
  private final Kryo kryo = Route.KRYO.kryo();

  private ReferenceResolver guardingBitSets() {
    KryoReferences.guard(kryo, BitSet.class);
    return kryo.getReferenceResolver();
  }

  @Test
  void aGuardedFieldIsWrittenEachTimeAndAnythingElseOnce() {
    ReferenceResolver resolver = guardingBitSets();
    BitSet field = new BitSet();
    assertEquals(0, resolver.addWrittenObject(field));
    assertEquals(1, resolver.addWrittenObject(field));
    assertEquals(2, resolver.addWrittenObject("other"));
    assertEquals(-1, resolver.getWrittenId(field));
    assertEquals(2, resolver.getWrittenId("other"));
    assertFalse(resolver.useReferences(Integer.class));
  }

  @Test
  void aReferenceNamesOnlyAFieldThatThisStreamShared() {
    ReferenceResolver resolver = guardingBitSets();
    BitSet field = new BitSet();
    resolver.setReadObject(resolver.nextReadId(BitSet.class), field);
    assertNotShared(resolver);
    KryoReferences.share(kryo, field);
    assertSame(field, resolver.getReadObject(BitSet.class, 0));

    resolver.reset();
    resolver.setReadObject(resolver.nextReadId(BitSet.class), field);
    assertNotShared(resolver);
  }

  private static void assertNotShared(ReferenceResolver resolver) {
    assertRefused(
        MalformedDataException.class,
        "a reference stands in place",
        () -> resolver.getReadObject(BitSet.class, 0));
  }

  @Test
  void usersOwnReferencesSurviveBesideValuesAndAfterANewResolver() {
    RowAddressMask mask = RowAddressMask.block(RowAddressMap.of(3, 9));
    List<Object> own = new ArrayList<>();
    List<Object> sent = new ArrayList<>(List.of(mask, own, mask.not(), mask, own));
    for (int stream = 0; stream < 3; stream++) {
      List<?> read = (List<?>) kryo.readClassAndObject(new Input(Route.write(kryo, sent)));
      assertEquals(sent, read);
      assertSame(read.get(1), read.get(4));
      if (stream == 1) {
        kryo.setReferenceResolver(new MapReferenceResolver());
      }
    }
  }
}
