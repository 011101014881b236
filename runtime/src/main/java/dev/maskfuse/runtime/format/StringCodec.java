package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.lane.StoredStrings;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.IntBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Names, and dictionaries of ascending strings, in UTF-8. */
final class StringCodec {
  /**
   * The most that a dictionary may take, with its offsets. One view of a mapped file then has it.
   */
  private static final int MAX_BYTES = 1_000_000_000;

  /** A mapped dictionary up to this size is copied, so that reading an entry allocates nothing. */
  private static final int COPIED_BYTES = 1 << 14;

  private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
  private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();

  ByteBuffer encode(String string) {
    try {
      return encoder.encode(CharBuffer.wrap(string));
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(
          "A string has a surrogate without its partner, which UTF-8 cannot store", e);
    }
  }

  /** Takes bytes that were read at some position. */
  String decode(byte[] utf8, ByteSource in, int at) {
    try {
      return decoder.decode(ByteBuffer.wrap(utf8)).toString();
    } catch (CharacterCodingException e) {
      throw in.malformed(at, "a string is not UTF-8");
    }
  }

  void write(List<String> dictionary, ByteSink out) {
    out.varint(dictionary.size());
    long end = 0;
    for (String entry : dictionary) {
      end += encode(entry).remaining();
      if (end + (long) Integer.BYTES * dictionary.size() > MAX_BYTES) {
        throw new IllegalArgumentException(
            "The distinct strings take more than the limit of %s bytes, with four for each"
                .formatted(MAX_BYTES));
      }
      out.u32(end);
    }
    for (String entry : dictionary) {
      out.bytes(encode(entry));
    }
  }

  List<String> read(ByteSource in, boolean inPlace) {
    int at = in.position();
    int size = (int) in.varint("the size of a dictionary", MAX_BYTES / Integer.BYTES);
    IntBuffer ends = in.take((long) Integer.BYTES * size, "the ends of strings").asIntBuffer();
    int end = 0;
    for (int index = 0; index < size; end = ends.get(index++)) {
      if (ends.get(index) < end) {
        throw in.malformed(at, "a string of a dictionary ends before it starts");
      }
    }
    if (end + (long) Integer.BYTES * size > MAX_BYTES) {
      throw in.malformed(at, "a dictionary is past the limit of %s bytes", MAX_BYTES);
    }
    StoredStrings strings = new StoredStrings(ends, in.take(end, "the strings"));
    byte[] previous = {};
    for (int index = 0; index < size; index++) {
      byte[] utf8 = strings.utf8(index);
      decode(utf8, in, at);
      if (index > 0 && Arrays.compareUnsigned(previous, utf8) >= 0) {
        throw in.malformed(at, "the strings of a dictionary do not ascend");
      }
      previous = utf8;
    }
    return inPlace && in.position() - at > COPIED_BYTES ? strings : List.copyOf(strings);
  }
}
