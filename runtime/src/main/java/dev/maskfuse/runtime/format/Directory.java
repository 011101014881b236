package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The header of a segment file, and the list of its entries at its end; see {@code docs/format.md}.
 */
final class Directory {
  private static final int MAX_ENTRIES = 1_000_000;
  private static final int MAX_NAME_BYTES = 1_000;

  private static final int HEADER_PAYLOAD_BYTES = 24;

  /** The offset of the first entry. */
  static final int HEADER_BYTES = Frame.OVERHEAD + HEADER_PAYLOAD_BYTES;

  /** The bytes {@code [start, end)} of the file, and their CRC-32C. */
  record Entry(SegmentFile.Kind kind, long start, long end, int checksum) {}

  /** The number of rows in each entry. */
  final long length;

  /** In the order of the file, in which each starts where the one before it ends. */
  final Map<String, Entry> entries;

  private final StringCodec strings = new StringCodec();

  Directory(long length, int expected) {
    this.length = length;
    entries = new LinkedHashMap<>(2 * expected);
  }

  /** Checks that there is room for an entry of some name. */
  void checkNew(String name) {
    int bytes = strings.encode(Objects.requireNonNull(name, "name")).remaining();
    if (bytes > MAX_NAME_BYTES) {
      throw new IllegalArgumentException(
          "A name may take %s bytes of UTF-8, and this takes %s".formatted(MAX_NAME_BYTES, bytes));
    }
    if (entries.containsKey(name)) {
      throw new IllegalArgumentException("The file already has an entry \"%s\"".formatted(name));
    }
    if (entries.size() == MAX_ENTRIES) {
      throw new IllegalArgumentException(
          "A file may have at most %s entries".formatted(MAX_ENTRIES));
    }
  }

  void write(ByteSink out) {
    out.varint(entries.size());
    entries.forEach(
        (name, entry) -> {
          ByteBuffer utf8 = strings.encode(name);
          out.u8(entry.kind.frame.code);
          out.varint(utf8.remaining());
          out.bytes(utf8);
          out.varint(entry.end - entry.start);
          out.u32(entry.checksum);
        });
  }

  /** Returns the header, given where the list of entries was written and its checksum. */
  byte[] header(long start, long end, int checksum) {
    return Frame.write(
        Frame.Kind.SEGMENT,
        out -> {
          out.u64(length);
          out.u64(start);
          out.u32(end - start);
          out.u32(checksum);
        });
  }

  /** Reads no entry. It has no lambda, since a new JVM takes milliseconds to link each. */
  static Directory read(Mapping file) {
    byte[] first = file.source(0, file.size).copy(Math.min(file.size, HEADER_BYTES), "the header");
    ByteSource header = Frame.payload(new ByteSource(ByteBuffer.wrap(first)), Frame.Kind.SEGMENT);
    long length = header.u64("the length");
    long start = header.u64("the directory's offset");
    long end = start + header.u32("its size");
    int checksum = (int) header.u32("its checksum");
    if (length < 0 || length > Plane.MAX_LENGTH) {
      throw header.malformed(0, "a length of %s rows is outside [0, 2^32]", length);
    }
    if (start < HEADER_BYTES || end < 0) {
      throw header.malformed(Long.BYTES, "no directory can be at offset %s", start);
    }
    if (end != file.size) {
      throw new MalformedDataException(
          Math.min(end, file.size),
          "%s: the file has %s bytes, and its header says %s"
              .formatted(end > file.size ? "truncated" : "overlong", file.size, end));
    }
    if (file.checksum(start, end) != checksum) {
      throw new MalformedDataException(start, "corrupt: the directory fails its checksum");
    }
    return readEntries(file, start, length);
  }

  /** Reads the list that takes the rest of the file from an offset. */
  private static Directory readEntries(Mapping file, long start, long length) {
    ByteSource in = file.source(start, file.size);
    int count = (int) in.varint("the number of entries", Math.min(MAX_ENTRIES, in.remaining()));
    Directory directory = new Directory(length, count);
    long reached = HEADER_BYTES;
    for (int k = 0; k < count; k++) {
      reached = directory.readEntry(in, reached);
    }
    if (reached != start || in.offset() != file.size) {
      throw new MalformedDataException(
          start, "the entries and their directory do not fill the file");
    }
    return directory;
  }

  /** Reads the entry that starts at an offset, and returns where it ends. */
  private long readEntry(ByteSource in, long start) {
    int at = in.position();
    int code = in.u8("an entry's kind");
    String name =
        strings.decode(in.copy(in.varint("the size of a name", MAX_NAME_BYTES), "a name"), in, at);
    long end = start + in.varint("the size of an entry", Long.MAX_VALUE);
    SegmentFile.Kind kind = SegmentFile.Kind.ofCode(code);
    if (kind == null) {
      throw in.malformed(at, "the entry \"%s\" has the unknown kind %s", name, code);
    }
    if (entries.put(name, new Entry(kind, start, end, (int) in.u32("an entry's checksum")))
        != null) {
      throw in.malformed(at, "two entries are named \"%s\"", name);
    }
    return end;
  }
}
