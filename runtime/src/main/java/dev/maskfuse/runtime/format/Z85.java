package dev.maskfuse.runtime.format;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Z85 as Delta uses it: bytes are padded with zeros to a multiple of four. */
final class Z85 {
  private static final String DIGITS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";

  private Z85() {}

  static String encode(byte[] bytes) {
    long groups = (bytes.length + 3L) / 4;
    ByteSink.checkSize(5 * groups);
    ByteBuffer padded = ByteBuffer.wrap(Arrays.copyOf(bytes, (int) (4 * groups)));
    byte[] text = new byte[(int) (5 * groups)];
    for (int at = 0; at < text.length; at += 5) {
      long group = Integer.toUnsignedLong(padded.getInt());
      for (int i = 4; i >= 0; i--, group /= 85) {
        text[at + i] = (byte) DIGITS.charAt((int) (group % 85));
      }
    }
    return new String(text, StandardCharsets.US_ASCII);
  }

  /** Returns the bytes without their padding. A fault's offset counts decoded bytes. */
  static ByteBuffer decode(String text, int size) {
    if (size < 0 || text.length() != (size + 3L) / 4 * 5) {
      throw new MalformedDataException(
          0, "%s characters of Z85 cannot hold exactly %s bytes".formatted(text.length(), size));
    }
    ByteBuffer bytes = ByteBuffer.allocate(text.length() / 5 * 4);
    for (int at = 0; at < text.length(); at += 5) {
      long group = 0;
      for (int i = at; i < at + 5; i++) {
        int digit = DIGITS.indexOf(text.charAt(i));
        if (digit < 0) {
          throw new MalformedDataException(
              bytes.position(), "character %s is not a Z85 digit".formatted(i));
        }
        group = 85 * group + digit;
      }
      if (group >>> 32 != 0) {
        throw new MalformedDataException(bytes.position(), "five Z85 digits exceed four bytes");
      }
      bytes.putInt((int) group);
    }
    for (int at = size; at < bytes.capacity(); at++) {
      if (bytes.get(at) != 0) {
        throw new MalformedDataException(at, "the padding is not zero");
      }
    }
    return bytes.slice(0, size);
  }
}
