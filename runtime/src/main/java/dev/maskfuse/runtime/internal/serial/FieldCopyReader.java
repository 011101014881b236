package dev.maskfuse.runtime.internal.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Reads a selection's rows as the first release sent them: copied by Kryo field by field, in order
 * of name, with no checksum. Kryo's own reader would believe any class and any array length, so
 * this one follows the layout itself, and then checks the rows.
 */
public final class FieldCopyReader {
  /** Version 5 leaves out the class of a list's elements where the field's type gives it. */
  private static final boolean KRYO_5 =
      Stream.of(Kryo.class.getMethods()).anyMatch(method -> method.getName().equals("getGenerics"));

  /** Arrays are read in pieces, so that memory follows the bytes that arrive. */
  private static final int PIECE = 1024;

  private final Kryo kryo;
  private final Input in;

  /** Reads on from where Kryo is. */
  public FieldCopyReader(Kryo kryo, Input in) {
    this.kryo = kryo;
    this.in = in;
  }

  /** Reads a boolean field. */
  public boolean flag() {
    return toFlag(in.readByte());
  }

  /** Returns the boolean field whose byte has been read. */
  public static boolean toFlag(byte value) {
    require(value == 0 || value == 1, "a boolean is neither false nor true");
    return value == 1;
  }

  /** Reads the fields {@code chunks}, {@code reached}, {@code tail} and {@code tailSize}. */
  public RunList runs() {
    return field(
        RunList.class,
        () -> {
          List<?> chunks = chunks();
          long reached = in.readLong(false);
          return check(chunks, reached, array(long[].class, this::longs), in.readInt(false));
        });
  }

  /** Returns the runs that those fields hold. */
  static RunList check(List<?> chunks, long stated, long[] tail, int tailSize) {
    require(tailSize >= 0 && tailSize <= tail.length, "a count is out of range");
    RunList runs = new RunList();
    long reached = -1;
    for (Object chunk : chunks) {
      reached = append(runs, reached, (long[]) chunk, ((long[]) chunk).length);
    }
    require(append(runs, reached, tail, tailSize) == stated, "the runs do not end where they say");
    return runs;
  }

  private static long append(RunList runs, long reached, long[] packed, int size) {
    for (int i = 0; i < size; i++) {
      long start = RunList.start(packed[i]);
      require(reached < start && start < RunList.end(packed[i]), "the runs are out of order");
      reached = RunList.end(packed[i]);
      runs.add(start, reached);
    }
    return reached;
  }

  private List<?> chunks() {
    Class<?> type = nextClass();
    if (type == Collections.emptyList().getClass()) {
      return object(List.class, List::of);
    }
    require(type == ArrayList.class, "the runs are not in a list");
    return object(
        List.class,
        () -> {
          List<long[]> chunks = new ArrayList<>();
          int size = KRYO_5 ? in.readVarIntFlag(true) - 1 : in.readVarInt(true);
          while (chunks.size() < size) {
            require(KRYO_5 || nextClass() == long[].class, "some runs are not an array");
            chunks.add(object(long[].class, this::longs));
          }
          return chunks;
        });
  }

  /** Reads a bitmap, whose class has been read. */
  public RoaringBitmap bitmap(Registration registration) {
    Class<?> type = registration.getType();
    require(RoaringBitmap.class.isAssignableFrom(type), "the rows are not a bitmap");
    // Spark, for one, has a serializer of its own for bitmaps.
    return check(
        type == RoaringBitmap.class && registration.getSerializer() instanceof FieldSerializer<?>
            ? object(RoaringBitmap.class, () -> field(RoaringBitmap.class, this::containers))
            : (RoaringBitmap) kryo.readObject(in, type));
  }

  /** Returns a sound copy of a bitmap. */
  static RoaringBitmap check(RoaringBitmap unchecked) {
    ByteSource bytes = new ByteSource(ByteBuffer.wrap(PortableRoaring.write(unchecked)));
    RoaringBitmap bitmap = PortableRoaring.read(bytes);
    bytes.expectEnd("the bitmap");
    return bitmap;
  }

  /** Reads the fields {@code keys}, {@code size} and {@code values}. */
  private RoaringBitmap containers() {
    char[] keys = array(char[].class, this::chars);
    int size = count(keys.length);
    require(nextClass() == Container[].class, "the containers are not in an array");
    return object(
        RoaringBitmap.class,
        () -> {
          int length = arrayLength();
          require(size <= length, "a key has no container");
          RoaringBitmap bitmap = new RoaringBitmap();
          for (int i = 0; i < length; i++) {
            Class<?> type = nextClass();
            require(type != null || i >= size, "a key has no container");
            Container container =
                type == null ? null : object(Container.class, () -> container(type));
            if (container != null && i < size) {
              require(i == 0 || keys[i - 1] < keys[i], "the keys do not ascend");
              bitmap.append(keys[i], container);
            }
          }
          return bitmap;
        });
  }

  private Container container(Class<?> type) {
    if (type == BitmapContainer.class) {
      long[] words = array(long[].class, this::longs);
      require(words.length == 1024, "a bitmap container does not have 1,024 words");
      return new BitmapContainer(words, count(1 << 16));
    }
    int entries = count(1 << 16);
    char[] content = array(char[].class, this::chars);
    if (type == ArrayContainer.class) {
      require(entries <= content.length, "an array container lacks values");
      return new ArrayContainer(Arrays.copyOf(content, entries));
    }
    require(type == RunContainer.class && 2 * entries <= content.length, "a container lacks runs");
    return new RunContainer(content, entries);
  }

  private long[] longs() {
    LongList values = new LongList();
    for (int length = arrayLength(); values.size() < length; ) {
      long[] piece = in.readLongs(Math.min(PIECE, length - values.size()), false);
      values.addAll(piece, 0, piece.length);
    }
    return values.toArray();
  }

  private char[] chars() {
    StringBuilder values = new StringBuilder();
    for (int length = arrayLength(); values.length() < length; ) {
      values.append(in.readChars(Math.min(PIECE, length - values.length())));
    }
    return values.toString().toCharArray();
  }

  private int arrayLength() {
    int length = in.readVarInt(true) - 1;
    require(length >= 0, "an array has no length");
    return length;
  }

  private int count(int most) {
    int count = in.readInt(false);
    require(count >= 0 && count <= most, "a count is out of range");
    return count;
  }

  private @Nullable Class<?> nextClass() {
    Registration registration = kryo.readClass(in);
    return registration == null ? null : registration.getType();
  }

  /** Reads a field of a final class, which has a marker and no class. */
  private <T> T field(Class<T> type, Supplier<T> content) {
    return checked(type, kryo.readObjectOrNull(in, type, new Content<>(content)));
  }

  /** Reads a field of an array of primitives, whose length stands in for a marker. */
  private <T> T array(Class<T> type, Supplier<T> elements) {
    Content<T> content = new Content<>(elements);
    content.setAcceptsNull(true);
    return checked(type, kryo.readObjectOrNull(in, type, content));
  }

  /** Reads what follows a class. */
  private <T> T object(Class<T> type, Supplier<T> content) {
    return checked(type, kryo.readObject(in, type, new Content<>(content)));
  }

  private static <T> T checked(Class<T> type, @Nullable Object read) {
    if (!type.isInstance(read)) {
      throw new MalformedDataException(0, "corrupt: a part of a selection is missing");
    }
    return type.cast(read);
  }

  private static void require(boolean sound, String otherwise) {
    if (!sound) {
      throw new MalformedDataException(0, "corrupt: in a selection, " + otherwise);
    }
  }

  /** Leaves markers and references to Kryo. */
  private static final class Content<T> extends Serializer<T> {
    private final Supplier<T> reader;

    Content(Supplier<T> reader) {
      this.reader = reader;
    }

    @Override
    public T read(Kryo kryo, Input in, Class<? extends T> type) {
      return reader.get();
    }

    @Override
    public void write(Kryo kryo, Output out, T value) {
      throw new AssertionError("This layout is only read");
    }
  }
}
