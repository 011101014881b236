package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.lane.CodePoints;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Bounds;
import dev.maskfuse.runtime.internal.values.Values;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The payloads of lanes of numbers and strings. */
final class ColumnCodec {
  private ColumnCodec() {}

  static void write(ValueLane lane, ByteSink out) {
    Column column = Column.of(lane);
    LaneCodec.write(column.validRows(), out);
    ZoneCodec.write(column.residentValues(), out);
  }

  static void write(StringLane lane, ByteSink out) {
    StringColumn column = ((StringColumn) lane).resident();
    write(column.dictionary, out);
    write(column.codes, out);
  }

  static void write(List<String> dictionary, ByteSink out) {
    CharsetEncoder utf8 = StandardCharsets.UTF_8.newEncoder();
    out.varint(dictionary.size());
    for (String entry : dictionary) {
      try {
        ByteBuffer bytes = utf8.encode(CharBuffer.wrap(entry));
        out.varint(bytes.remaining());
        out.reserve(bytes.remaining()).put(bytes);
      } catch (CharacterCodingException e) {
        throw new IllegalArgumentException(
            "A string has a surrogate without its partner, which UTF-8 cannot store", e);
      }
    }
  }

  static IntColumn readInts(ByteSource in) {
    int at = in.position();
    Plane valid = readValidity(in);
    Values values = ZoneCodec.read(in, (int) valid.length());
    if (!values.narrow) {
      throw in.malformed(at, "a key of the lane does not fit an int");
    }
    return new IntColumn(values, Column.residentValidity(valid));
  }

  static LongLane readLongs(ByteSource in) {
    Plane valid = readValidity(in);
    return new LongColumn(ZoneCodec.read(in, (int) valid.length()), Column.residentValidity(valid));
  }

  static DoubleLane readDoubles(ByteSource in) {
    Plane valid = readValidity(in);
    return new DoubleColumn(
        ZoneCodec.read(in, (int) valid.length()), Column.residentValidity(valid));
  }

  private static Plane readValidity(ByteSource in) {
    return LaneCodec.readPlane(in, in.varint("a length", Integer.MAX_VALUE));
  }

  static List<String> readDictionary(ByteSource in) {
    List<String> dictionary = new ArrayList<>();
    CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
    for (long left = in.varint("the size of a dictionary", in.remaining()); left > 0; left--) {
      int at = in.position();
      String entry;
      try {
        entry =
            utf8.decode(in.take(in.varint("a string's size", Integer.MAX_VALUE), "a string"))
                .toString();
      } catch (CharacterCodingException e) {
        throw in.malformed(at, "a string is not UTF-8");
      }
      if (!dictionary.isEmpty()
          && CodePoints.compare(dictionary.get(dictionary.size() - 1), entry) >= 0) {
        throw in.malformed(at, "the strings of a dictionary do not ascend");
      }
      dictionary.add(entry);
    }
    return List.copyOf(dictionary);
  }

  static StringLane readStrings(ByteSource in) {
    List<String> dictionary = readDictionary(in);
    int at = in.position();
    IntColumn codes = readInts(in);
    Bounds bounds = Objects.requireNonNull(codes.values.bounds);
    if (codes.validRows().count() > 0
        && (bounds.least() < 0 || bounds.greatest() >= dictionary.size())) {
      throw in.malformed(at, "a code lies outside the dictionary's [0, %s)", dictionary.size());
    }
    return new StringColumn(codes, dictionary, true);
  }
}
