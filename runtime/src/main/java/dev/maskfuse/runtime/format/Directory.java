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
  static final int MAX_ENTRIES = 1_000_000;
  static final int MAX_NAME_BYTES = 1_000;

  private static final int HEADER_FIELDS = 24;

  /** The offset of the first entry. */
  static final int HEADER_BYTES = Frame.OVERHEAD + HEADER_FIELDS;

  /** The bytes {@code [start, end)} of the file, and their CRC-32C. */
  record Entry(SegmentFile.Kind kind, long start, long end, int checksum) {}

  private record Header(long length, long start, long size, int checksum) {}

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
          out.reserve(utf8.remaining()).put(utf8);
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

  static Directory read(Mapping file) {
    byte[] first = file.source(0, file.size).copy(Math.min(file.size, HEADER_BYTES), "the header");
    Header header =
        Frame.read(
            new ByteSource(ByteBuffer.wrap(first)), Frame.Kind.SEGMENT, Directory::readHeader);
    long end = header.start + header.size;
    if (end != file.size) {
      throw new MalformedDataException(
          Math.min(end, file.size),
          "%s: the file has %s bytes, and its header says %s"
              .formatted(end > file.size ? "truncated" : "overlong", file.size, end));
    }
    if (file.checksum(header.start, end) != header.checksum) {
      throw new MalformedDataException(header.start, "corrupt: the directory fails its checksum");
    }
    ByteSource in = file.source(header.start, end);
    int count = (int) in.varint("the number of entries", Math.min(MAX_ENTRIES, header.size));
    Directory directory = new Directory(header.length, count);
    long start = HEADER_BYTES;
    for (int k = 0; k < count; k++) {
      start = directory.readEntry(in, start);
    }
    if (start != header.start || in.offset() != end) {
      throw new MalformedDataException(
          header.start, "the entries and their directory do not fill the file");
    }
    return directory;
  }

  private static Header readHeader(ByteSource in) {
    Header header =
        new Header(
            in.u64("the length"),
            in.u64("the directory's offset"),
            in.u32("its size"),
            (int) in.u32("its checksum"));
    if (header.length < 0 || header.length > Plane.MAX_LENGTH) {
      throw in.malformed(0, "a length of %s rows is outside [0, 2^32]", header.length);
    }
    if (header.start < HEADER_BYTES || header.start + header.size < 0) {
      throw in.malformed(Long.BYTES, "no directory can be at offset %s", header.start);
    }
    return header;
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
