package dev.maskfuse.arrow;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseVariableWidthViewVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VariableWidthFieldVector;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Reads the first rows of a vector of strings, given a plane of those that are not null, which it
 * asks for only once the type is known to have one.
 */
final class ArrowStrings {
  private ArrowStrings() {}

  static StringLane read(
      ValueVector vector, DictionaryProvider dictionaries, Supplier<Plane> valid) {
    DictionaryEncoding encoding = vector.getField().getDictionary();
    if (encoding == null) {
      return plain(vector, valid);
    }
    Dictionary dictionary = dictionaries.lookup(encoding.getId());
    if (dictionary == null) {
      throw new IllegalArgumentException(
          "Column %s needs dictionary %s, which is not among those given"
              .formatted(Types.describe(vector), encoding.getId()));
    }
    FieldVector entries = dictionary.getVector();
    if (!isText(entries.getMinorType())) {
      throw new IllegalArgumentException(
          "Column %s has a dictionary of an unsupported type, %s. Expected utf8."
              .formatted(Types.describe(vector), entries.getField().getType()));
    }
    IntLane codes = codes(vector, valid.get());
    String[] strings =
        decode(
            entries, Buffers.validity(entries), "Entry %s of the dictionary of column %s", vector);
    return StringLane.wrap(
        withNullEntries(codes, strings),
        Arrays.stream(strings).map(entry -> Objects.requireNonNullElse(entry, "")).toList());
  }

  static StringLane plain(ValueVector vector, Supplier<Plane> valid) {
    if (!isText(Types.of(vector))) {
      throw Types.unsupported(vector, "utf8");
    }
    return StringLane.of(decode(vector, valid.get(), "Row %s of column %s", vector));
  }

  private static boolean isText(MinorType type) {
    return type == MinorType.VARCHAR
        || type == MinorType.LARGEVARCHAR
        || type == MinorType.VIEWVARCHAR;
  }

  private static IntLane codes(ValueVector vector, Plane valid) {
    MinorType type = vector.getMinorType();
    if (type != MinorType.UINT4 && type != MinorType.BIGINT && type != MinorType.UINT8) {
      return ArrowLanes.intValues(vector, type, 0, valid.length()).withValidity(valid);
    }
    LongLane wide = ArrowLanes.longValues(vector, type, 0, valid.length()).withValidity(valid);
    int[] codes = new int[(int) wide.length()];
    for (int row = 0; row < codes.length; row++) {
      long code = wide.get(row);
      if (code != (int) code) {
        throw new IllegalArgumentException(
            "Row %s of column %s has the index %s, which no dictionary has"
                .formatted(row, Types.describe(vector), code));
      }
      codes[row] = (int) code;
    }
    return IntLane.wrap(codes).withValidity(valid);
  }

  /** In Arrow a row is null if its entry is. */
  private static IntLane withNullEntries(IntLane codes, @Nullable String[] entries) {
    if (!Arrays.asList(entries).contains(null)) {
      return codes;
    }
    BitSet known = new BitSet();
    for (int row = 0; row < codes.length(); row++) {
      int code = codes.get(row);
      known.set(row, code < 0 || code >= entries.length || entries[code] != null);
    }
    return codes.withValidity(Plane.of(known, codes.length()));
  }

  /** Returns the most bytes that one string can have. A view holds a short one itself. */
  private static long capacity(VariableWidthFieldVector vector) {
    Stream<ArrowBuf> others =
        vector instanceof BaseVariableWidthViewVector views
            ? views.getDataBuffers().stream()
            : Stream.empty();
    return others
        .mapToLong(ArrowBuf::capacity)
        .reduce(vector.getDataBuffer().capacity(), Math::max);
  }

  /** Decodes the rows that are not null. Equal ones share a string. */
  private static @Nullable String[] decode(
      ValueVector vector, Plane valid, String place, ValueVector column) {
    CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
    Map<ByteBuffer, String> known = new HashMap<>();
    VariableWidthFieldVector texts = (VariableWidthFieldVector) vector;
    long capacity = capacity(texts);
    @Nullable String[] strings = new String[(int) valid.length()];
    for (int row = 0; row < strings.length; row++) {
      if (valid.contains(row)) {
        try {
          Objects.checkFromIndexSize(0L, texts.getValueLength(row), capacity);
          ByteBuffer bytes = ByteBuffer.wrap(texts.get(row));
          strings[row] = known.get(bytes);
          if (strings[row] == null) {
            strings[row] = utf8.decode(bytes.duplicate()).toString();
            known.put(bytes, strings[row]);
          }
        } catch (CharacterCodingException e) {
          throw new IllegalArgumentException(
              place.formatted(row, Types.describe(column)) + " is not UTF-8", e);
        } catch (IndexOutOfBoundsException e) {
          throw new IllegalArgumentException(
              place.formatted(row, Types.describe(column))
                  + " has offsets that descend or lie outside its buffer",
              e);
        }
      }
    }
    return strings;
  }
}
