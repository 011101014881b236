package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.totals.Table;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/**
 * Maskfuse's own stored format, specified in {@code docs/format.md}. What one release writes, every
 * later one reads. Reading and writing cost runs and mixed words, and for a lane of numbers or
 * strings its rows. Such a lane is read as a resident one.
 *
 * <p>Readers throw {@link MalformedDataException}, saying which, for truncated or corrupt bytes, a
 * value of another kind, or a newer version. What they return shares nothing with its source. A
 * buffer's position advances only on success. A stream is read exactly to the end of the value, and
 * is neither flushed nor closed. A file must hold one value and nothing else.
 *
 * <p>Writers throw {@link IllegalArgumentException} if a value needs more than 2 GiB. Writing a
 * file is atomic: after a crash or a full disk, it holds the old value or the new one. It needs the
 * right to create a file in the same folder.
 */
public final class MaskfuseFormat {
  private MaskfuseFormat() {}

  /** Returns the bytes of a plane. */
  public static byte[] write(Plane plane) {
    return Frame.write(Frame.Kind.PLANE, out -> LaneCodec.write(plane, out));
  }

  /** Writes a plane to a stream. */
  public static void write(Plane plane, OutputStream out) throws IOException {
    out.write(write(plane));
  }

  /** Creates or replaces a file with a plane. */
  public static void write(Plane plane, Path file) throws IOException {
    AtomicFile.write(file, write(plane));
  }

  /** Returns the bytes of a boolean lane. */
  public static byte[] write(BoolLane lane) {
    return Frame.write(Frame.Kind.BOOL_LANE, out -> LaneCodec.write(lane, out));
  }

  /** Writes a boolean lane to a stream. */
  public static void write(BoolLane lane, OutputStream out) throws IOException {
    out.write(write(lane));
  }

  /** Creates or replaces a file with a boolean lane. */
  public static void write(BoolLane lane, Path file) throws IOException {
    AtomicFile.write(file, write(lane));
  }

  /**
   * Returns the bytes of a lane of any kind.
   *
   * @throws IllegalArgumentException if a string has a surrogate without its partner, or the
   *     distinct strings take more than 10<sup>9</sup> bytes
   * @throws RuntimeException whatever {@code get} would throw for one of its rows
   */
  public static byte[] write(Lane lane) {
    if (Objects.requireNonNull(lane, "lane") instanceof BoolLane flags) {
      return write(flags);
    }
    return Frame.write(
        SegmentFile.Kind.of(lane).frame, out -> ColumnCodec.write(lane, LaneCodec::write, out));
  }

  /** Writes a lane of any kind to a stream. */
  public static void write(Lane lane, OutputStream out) throws IOException {
    out.write(write(lane));
  }

  /** Creates or replaces a file with a lane of any kind. */
  public static void write(Lane lane, Path file) throws IOException {
    AtomicFile.write(file, write(lane));
  }

  /** Returns the bytes of an address map. */
  public static byte[] write(RowAddressMap map) {
    return Frame.write(Frame.Kind.ROW_ADDRESS_MAP, out -> MapCodec.write(map, out));
  }

  /** Writes an address map to a stream. */
  public static void write(RowAddressMap map, OutputStream out) throws IOException {
    out.write(write(map));
  }

  /** Creates or replaces a file with an address map. */
  public static void write(RowAddressMap map, Path file) throws IOException {
    AtomicFile.write(file, write(map));
  }

  /** Returns the bytes of a selection. */
  public static byte[] write(RowSelection selection) {
    return Frame.write(Frame.Kind.ROW_SELECTION, out -> MapCodec.write(selection, out));
  }

  /** Returns the bytes of an address mask. */
  public static byte[] write(RowAddressMask mask) {
    return Frame.write(Frame.Kind.ROW_ADDRESS_MASK, out -> MapCodec.write(mask, out));
  }

  /**
   * Returns the bytes of totals, with all that a merge needs.
   *
   * @throws IllegalArgumentException if a string has a surrogate without its partner, or the
   *     distinct strings of one key or aggregate take more than 10<sup>9</sup> bytes
   */
  public static byte[] write(Totals totals) {
    Table table = (Table) Objects.requireNonNull(totals, "totals");
    return Frame.write(Frame.Kind.TOTALS, out -> TotalsCodec.write(table, out));
  }

  /** Reads totals from a buffer. */
  public static Totals readTotals(ByteBuffer bytes) {
    return ByteSource.read(bytes, in -> Frame.read(in, Frame.Kind.TOTALS, TotalsCodec::read));
  }

  /** Reads a plane from a buffer. It is resident. */
  public static Plane readPlane(ByteBuffer bytes) {
    return ByteSource.read(bytes, in -> Frame.read(in, Frame.Kind.PLANE, LaneCodec::readPlane));
  }

  /** Reads a plane from a stream. */
  public static Plane readPlane(InputStream in) throws IOException {
    return readPlane(Frame.fetch(in, Frame.Kind.PLANE));
  }

  /** Reads a plane from a file. */
  public static Plane readPlane(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.PLANE, MaskfuseFormat::readPlane);
  }

  /** Reads a boolean lane from a buffer. It has the encoding that was written. */
  public static BoolLane readBoolLane(ByteBuffer bytes) {
    return ByteSource.read(
        bytes, in -> Frame.read(in, Frame.Kind.BOOL_LANE, LaneCodec::readBoolLane));
  }

  /** Reads a boolean lane from a stream. */
  public static BoolLane readBoolLane(InputStream in) throws IOException {
    return readBoolLane(Frame.fetch(in, Frame.Kind.BOOL_LANE));
  }

  /** Reads a boolean lane from a file. */
  public static BoolLane readBoolLane(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.BOOL_LANE, MaskfuseFormat::readBoolLane);
  }

  private static <L> L readColumn(
      ByteBuffer bytes, Frame.Kind kind, Function<ColumnSource, L> reader) {
    return ByteSource.read(
        bytes,
        in -> Frame.read(in, kind, payload -> reader.apply(new ColumnSource.Payload(payload))));
  }

  /** Reads a lane of ints from a buffer. */
  public static IntLane readIntLane(ByteBuffer bytes) {
    return readColumn(bytes, Frame.Kind.INT_LANE, ColumnCodec::readInts);
  }

  /** Reads a lane of ints from a stream. */
  public static IntLane readIntLane(InputStream in) throws IOException {
    return readIntLane(Frame.fetch(in, Frame.Kind.INT_LANE));
  }

  /** Reads a lane of ints from a file. */
  public static IntLane readIntLane(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.INT_LANE, MaskfuseFormat::readIntLane);
  }

  /** Reads a lane of longs from a buffer. */
  public static LongLane readLongLane(ByteBuffer bytes) {
    return readColumn(bytes, Frame.Kind.LONG_LANE, ColumnCodec::readLongs);
  }

  /** Reads a lane of longs from a stream. */
  public static LongLane readLongLane(InputStream in) throws IOException {
    return readLongLane(Frame.fetch(in, Frame.Kind.LONG_LANE));
  }

  /** Reads a lane of longs from a file. */
  public static LongLane readLongLane(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.LONG_LANE, MaskfuseFormat::readLongLane);
  }

  /** Reads a lane of doubles from a buffer. */
  public static DoubleLane readDoubleLane(ByteBuffer bytes) {
    return readColumn(bytes, Frame.Kind.DOUBLE_LANE, ColumnCodec::readDoubles);
  }

  /** Reads a lane of doubles from a stream. */
  public static DoubleLane readDoubleLane(InputStream in) throws IOException {
    return readDoubleLane(Frame.fetch(in, Frame.Kind.DOUBLE_LANE));
  }

  /** Reads a lane of doubles from a file. */
  public static DoubleLane readDoubleLane(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.DOUBLE_LANE, MaskfuseFormat::readDoubleLane);
  }

  /** Reads a lane of strings from a buffer. */
  public static StringLane readStringLane(ByteBuffer bytes) {
    return readColumn(bytes, Frame.Kind.STRING_LANE, ColumnCodec::readStrings);
  }

  /** Reads a lane of strings from a stream. */
  public static StringLane readStringLane(InputStream in) throws IOException {
    return readStringLane(Frame.fetch(in, Frame.Kind.STRING_LANE));
  }

  /** Reads a lane of strings from a file. */
  public static StringLane readStringLane(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.STRING_LANE, MaskfuseFormat::readStringLane);
  }

  /** Reads an address map from a buffer. Each selection has the variant that was written. */
  public static RowAddressMap readRowAddressMap(ByteBuffer bytes) {
    return ByteSource.read(bytes, in -> Frame.read(in, Frame.Kind.ROW_ADDRESS_MAP, MapCodec::read));
  }

  /** Reads an address map from a stream. */
  public static RowAddressMap readRowAddressMap(InputStream in) throws IOException {
    return readRowAddressMap(Frame.fetch(in, Frame.Kind.ROW_ADDRESS_MAP));
  }

  /** Reads an address map from a file. */
  public static RowAddressMap readRowAddressMap(Path file) throws IOException {
    return Frame.readFile(file, Frame.Kind.ROW_ADDRESS_MAP, MaskfuseFormat::readRowAddressMap);
  }

  /** Reads a selection from a buffer. It has the variant that was written. */
  public static RowSelection readRowSelection(ByteBuffer bytes) {
    return ByteSource.read(
        bytes, in -> Frame.read(in, Frame.Kind.ROW_SELECTION, MapCodec::readSelection));
  }

  /** Reads an address mask from a buffer. */
  public static RowAddressMask readRowAddressMask(ByteBuffer bytes) {
    return ByteSource.read(
        bytes, in -> Frame.read(in, Frame.Kind.ROW_ADDRESS_MASK, MapCodec::readMask));
  }
}
