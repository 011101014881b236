package dev.maskfuse.runtime.internal.serial;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.testing.Refusals;
import dev.maskfuse.testing.Route;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/** The first release's copies have no checksum, so each field is checked by itself. */
@Tag("kryo")
class FieldCopyReaderTest {
  private static final Class<?> NO_CHUNKS = Collections.emptyList().getClass();

  /** Stands for the marker of a field that is there, and for the length of an array of objects. */
  private record VarInt(int value) {}

  private static final VarInt PRESENT = new VarInt(Kryo.NOT_NULL);
  private static final VarInt NULL = new VarInt(Kryo.NULL);

  private static VarInt length(int length) {
    return new VarInt(length + 1);
  }

  private static void write(Kryo kryo, Output out, Object field) {
    if (field instanceof List<?> several) {
      several.forEach(each -> write(kryo, out, each));
    } else if (field instanceof Class<?> type) {
      kryo.writeClass(out, type);
    } else if (field instanceof VarInt number) {
      out.writeVarInt(number.value, true);
    } else if (field instanceof Integer number) {
      out.writeInt(number, false);
    } else if (field instanceof Long number) {
      out.writeLong(number, false);
    } else if (field instanceof long[] longs) {
      write(kryo, out, List.of(length(longs.length), LongStream.of(longs).boxed().toList()));
    } else {
      String chars = (String) field;
      write(kryo, out, length(chars.length()));
      chars.chars().forEach(c -> out.writeChar((char) c));
    }
  }

  private static FieldCopyReader reader(Object... fields) {
    Kryo kryo = Route.KRYO_WITHOUT_REFERENCES.kryo();
    kryo.setAutoReset(false);
    Output out = new Output(64, -1);
    write(kryo, out, List.of(fields));
    return new FieldCopyReader(Route.KRYO_WITHOUT_REFERENCES.kryo(), new Input(out.toBytes()));
  }

  private static RoaringBitmap bitmap(Class<?> type, Object... fields) {
    return reader(PRESENT, List.of(fields))
        .bitmap(Route.KRYO_WITHOUT_REFERENCES.kryo().getRegistration(type));
  }

  /** Reads a bitmap of some keys, of which so many are in use, and of some containers. */
  private static RoaringBitmap bitmap(String keys, int size, Object... containers) {
    return bitmap(
        RoaringBitmap.class,
        keys,
        size,
        Container[].class,
        length(containers.length),
        List.of(containers));
  }

  private static List<?> values(int count, String values) {
    return List.of(ArrayContainer.class, count, values);
  }

  private static RunList runs(long reached, int size, long... tail) {
    return reader(PRESENT, NO_CHUNKS, reached, tail, size).runs();
  }

  private static void assertRefused(String cause, Executable read) {
    Refusals.assertRefused(MalformedDataException.class, cause, read);
  }

  @Test
  void spareRoomIsIgnored() {
    assertEquals(
        RoaringBitmap.bitmapOf(3, 65_536 + 4, 65_536 + 5),
        bitmap(
            "\0\1\7\7",
            2,
            values(1, "\3\7"),
            List.of(RunContainer.class, 1, "\4\1\0"),
            values(1, "\2"),
            NULL));
    assertEquals(4, runs(5, 1, RunList.pack(1, 5), 0).count(0, 9));
  }

  @Test
  void longArraysAreReadToTheirEnds() {
    int[] rows = IntStream.range(0, 1_500).map(i -> 2 * i).toArray();
    assertEquals(
        RoaringBitmap.bitmapOf(rows),
        bitmap("\0", 1, values(rows.length, new String(rows, 0, rows.length))));
    long[] packed = IntStream.of(rows).mapToLong(row -> RunList.pack(row, row + 1)).toArray();
    assertArrayEquals(packed, runs(2_999, packed.length, packed).stream().toArray());
  }

  @Test
  void badRunsAreRefused() {
    long run = RunList.pack(1, 5);
    assertRefused("a count is out of range", () -> runs(5, 2, run));
    assertRefused("a count is out of range", () -> runs(-1, -1, run));
    assertRefused("do not end where they say", () -> runs(6, 1, run));
    assertRefused("out of order", () -> runs(7, 2, run, RunList.pack(5, 7)));
    assertRefused("out of order", () -> runs(7, 2, run, RunList.pack(7, 7)));
    assertRefused("not in a list", () -> reader(PRESENT, LinkedList.class).runs());
    assertRefused("has no length", () -> reader(PRESENT, NO_CHUNKS, 5L, NULL).runs());
    assertRefused("is missing", () -> reader(NULL).runs());
    assertRefused("neither false nor true", () -> reader(new VarInt(2)).flag());
  }

  @Test
  void badKeysAreRefused() {
    List<?> one = values(1, "\3");
    assertRefused("not a bitmap", () -> bitmap(String.class));
    assertRefused("not in an array", () -> bitmap(RoaringBitmap.class, "\0", 1, String.class));
    assertRefused("a count is out of range", () -> bitmap("\0", 2, one, one));
    assertRefused("a count is out of range", () -> bitmap("\0", -1, one));
    assertRefused("a key has no container", () -> bitmap("\0\1", 2, one));
    assertRefused("a key has no container", () -> bitmap("\0\1", 2, one, NULL));
    assertRefused("the keys do not ascend", () -> bitmap("\1\1", 2, one, one));
  }

  @Test
  void badContainersAreRefused() {
    assertRefused("lacks values", () -> bitmap("\0", 1, values(2, "\3")));
    assertRefused("lacks runs", () -> bitmap("\0", 1, List.of(RunContainer.class, 2, "\1\1\5")));
    assertRefused("lacks runs", () -> bitmap("\0", 1, List.of(String.class, 1, "\1\1")));
    assertRefused(
        "1,024 words", () -> bitmap("\0", 1, List.of(BitmapContainer.class, new long[1_023], 0)));
  }
}
