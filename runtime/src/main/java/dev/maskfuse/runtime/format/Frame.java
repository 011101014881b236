package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bytes.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** The envelope of every value in Maskfuse's own format; see {@code docs/format.md}. */
final class Frame {
  /** What a frame holds. */
  enum Kind {
    PLANE(1, "Plane"),
    BOOL_LANE(2, "BoolLane"),
    ROW_ADDRESS_MAP(3, "RowAddressMap"),
    ROW_SELECTION(4, "RowSelection"),
    ROW_ADDRESS_MASK(5, "RowAddressMask"),
    INT_LANE(6, "IntLane"),
    LONG_LANE(7, "LongLane"),
    DOUBLE_LANE(8, "DoubleLane"),
    STRING_LANE(9, "StringLane"),
    TOTALS(10, "Totals"),
    SEGMENT(11, "SegmentFile");

    final int code;
    final String label;

    Kind(int code, String label) {
      this.code = code;
      this.label = label;
    }
  }

  private static final int MAGIC = 0x464B534D;
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 14;
  private static final int CHECKSUM_BYTES = 4;

  /** The bytes of a frame beside its payload. */
  static final int OVERHEAD = HEADER_BYTES + CHECKSUM_BYTES;

  private Frame() {}

  static byte[] write(Kind kind, Consumer<ByteSink> payload) {
    ByteSink out = new ByteSink();
    out.bytes(new byte[HEADER_BYTES]);
    payload.accept(out);
    out.u32(0);
    byte[] frame = out.toArray();
    int size = frame.length - OVERHEAD;
    ByteBuffer bytes = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(MAGIC).put((byte) VERSION).put((byte) kind.code).putInt(size);
    bytes.putInt((int) checksum(bytes.slice(0, bytes.position())));
    bytes.putInt(HEADER_BYTES + size, (int) checksum(bytes.slice(HEADER_BYTES, size)));
    return frame;
  }

  static <T> T read(ByteSource in, Kind kind, Function<ByteSource, T> reader) {
    ByteSource payload = payload(in, kind);
    T value = reader.apply(payload);
    payload.expectEnd("the value");
    return value;
  }

  /** Checks a frame, moves past it, and returns a source for just its payload. */
  static ByteSource payload(ByteSource in, Kind kind) {
    long size = readHeader(in, kind);
    in.need(size + CHECKSUM_BYTES, "the payload");
    long actual = checksum(in.peek((int) size));
    ByteSource payload = in.section(size, "the payload");
    if (in.u32("the checksum") != actual) {
      throw in.malformed(in.position() - CHECKSUM_BYTES, "corrupt: the payload fails its checksum");
    }
    return payload;
  }

  /** Reads one frame and no more. Memory follows the bytes that arrive, not those promised. */
  static ByteBuffer fetch(InputStream in, Kind kind) throws IOException {
    byte[] header = in.readNBytes(HEADER_BYTES);
    long size = readHeader(new ByteSource(ByteBuffer.wrap(header)), kind);
    byte[] rest = in.readNBytes((int) size + CHECKSUM_BYTES);
    return ByteBuffer.allocate(header.length + rest.length).put(header).put(rest).flip();
  }

  static <T> T readFile(Path file, Kind kind, Function<ByteBuffer, T> reader) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer frame = fetch(in, kind);
      if (in.read() >= 0) {
        throw new MalformedDataException(frame.limit(), "the file goes on after its value");
      }
      return reader.apply(frame);
    } catch (MalformedDataException fault) {
      throw new MalformedDataException(file.toString(), fault);
    }
  }

  private static long readHeader(ByteSource in, Kind kind) {
    ByteBuffer checked = in.peek(Math.min(in.remaining(), HEADER_BYTES - CHECKSUM_BYTES));
    if (in.u32("the magic number") != MAGIC) {
      throw in.malformed(0, "bad magic number: this is not Maskfuse data, or is corrupt");
    }
    int version = in.u8("the version");
    int code = in.u8("the kind");
    long size = in.u32("the payload's size");
    if (in.u32("the header's checksum") != checksum(checked)) {
      throw in.malformed(HEADER_BYTES - CHECKSUM_BYTES, "corrupt: the header fails its checksum");
    }
    if (version != VERSION) {
      throw in.malformed(
          4,
          version > VERSION
              ? "version %s is newer than this library reads, which is %s"
              : "version %s precedes version %s",
          version,
          VERSION);
    }
    if (code != kind.code) {
      String found =
          Stream.of(Kind.values())
              .filter(k -> k.code == code)
              .map(k -> k.label)
              .findAny()
              .orElse("kind " + code);
      throw in.malformed(5, "wrong kind: expected %s, found %s", kind.label, found);
    }
    if (size > ByteSink.MAX_BYTES - OVERHEAD) {
      throw in.malformed(6, "a payload of %s bytes is past the limit of 2 GiB", size);
    }
    return size;
  }

  private static long checksum(ByteBuffer bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return crc.getValue();
  }
}
