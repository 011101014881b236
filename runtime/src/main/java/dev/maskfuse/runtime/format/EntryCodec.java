package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bytes.ByteSource;

/** One entry of a segment file. An instance reads one, in place. */
final class EntryCodec implements ColumnSource {
  private final Mapping file;
  private final long end;
  private final long length;
  private Mapping.Window window;
  private ByteSource in;

  private EntryCodec(Mapping file, Directory.Entry entry, long length) {
    this.file = file;
    this.length = length;
    end = entry.end();
    window = file.window(entry.start());
    in = file.source(entry.start(), end);
  }

  static void write(Lane lane, ByteSink out) {
    if (lane instanceof BoolLane flags) {
      SpanWriting.write(flags.toPlane(), out);
      SpanWriting.write(flags.validRows(), out);
    } else {
      ColumnCodec.write(lane, EntryCodec::writeValidity, out);
    }
  }

  private static void writeValidity(Plane valid, ByteSink out) {
    SpanWriting.write(valid, out);
    out.align(Long.BYTES);
  }

  /** Checks every byte of an entry, and returns its plane or lane. */
  static Object read(Mapping file, Directory.Entry entry, long length) {
    if (file.checksum(entry.start(), entry.end()) != entry.checksum()) {
      throw new MalformedDataException(entry.start(), "corrupt: the entry fails its checksum");
    }
    EntryCodec source = new EntryCodec(file, entry, length);
    Object value =
        switch (entry.kind()) {
          case PLANE -> source.plane();
          case BOOL_LANE -> source.flags();
          case INT_LANE -> ColumnCodec.readInts(source);
          case LONG_LANE -> ColumnCodec.readLongs(source);
          case DOUBLE_LANE -> ColumnCodec.readDoubles(source);
          case STRING_LANE -> ColumnCodec.readStrings(source);
        };
    source.next().expectEnd("the value");
    return value;
  }

  private Plane plane() {
    ByteSource source = next();
    return new SpanReading(source, window, length).read();
  }

  private BoolLane flags() {
    Plane values = plane();
    Plane valid = plane();
    BoolLane lane =
        values.count() == 0 || values.count() == length
            ? BoolLane.constant(values.count() > 0, length)
            : BoolLane.packed(values);
    return valid.count() == length ? lane : lane.withValidity(valid);
  }

  @Override
  public ByteSource next() {
    if (file.window(in.offset()).start() != window.start()) {
      window = file.window(in.offset());
      in = file.source(in.offset(), end);
    }
    return in;
  }

  @Override
  public Plane validity() {
    if (length > Integer.MAX_VALUE) {
      throw in.malformed(in.position(), "a lane of numbers or strings cannot have %s rows", length);
    }
    Plane valid = plane();
    in.align(Long.BYTES);
    return valid;
  }

  @Override
  public boolean isMapped() {
    return true;
  }
}
