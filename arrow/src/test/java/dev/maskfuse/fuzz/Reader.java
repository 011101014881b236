package dev.maskfuse.fuzz;

import dev.maskfuse.arrow.LanceDeletions;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.format.DeletionVectorFormat;
import dev.maskfuse.runtime.format.LanceFormat;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Route;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.Segments;
import dev.maskfuse.testing.StoredStreams;
import dev.maskfuse.testing.StoredValues;
import dev.maskfuse.testing.TotalsSample;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.roaringbitmap.RoaringBitmap;

/**
 * A reader of bytes, as a fuzzer drives it. An input's first byte chooses among the reader's entry
 * points, and most of those put the rest in a valid frame, so that checksums hide nothing.
 */
enum Reader {
  PLANE,
  BOOL_LANE,
  ADDRESS_MAP,
  ROW_SELECTION,
  ADDRESS_MASK,
  INT_LANE,
  LONG_LANE,
  DOUBLE_LANE,
  STRING_LANE,
  TOTALS,
  SEGMENT,
  JAVA_STREAM,
  KRYO_STREAM,
  LANCE,
  DELETION_VECTOR,
  PORTABLE_ROARING,
  ARROW_FILE;

  private static final int HEADER = 14;
  private static final int WAYS = 4;

  /** Returns the value in an input. */
  Object read(byte[] input) throws IOException {
    int way = input[0] & (WAYS - 1);
    byte[] body = Arrays.copyOfRange(input, 1, input.length);
    ByteBuffer bytes = ByteBuffer.wrap(body);
    byte[] frame = way == 0 ? body : framed(body);
    InputStream stream = new ByteArrayInputStream(frame);
    return switch (this) {
      case PLANE -> MaskfuseFormat.readPlane(stream);
      case BOOL_LANE -> MaskfuseFormat.readBoolLane(stream);
      case ADDRESS_MAP -> MaskfuseFormat.readRowAddressMap(stream);
      case ROW_SELECTION -> MaskfuseFormat.readRowSelection(ByteBuffer.wrap(frame));
      case ADDRESS_MASK -> MaskfuseFormat.readRowAddressMask(ByteBuffer.wrap(frame));
      case INT_LANE -> MaskfuseFormat.readIntLane(stream);
      case LONG_LANE -> MaskfuseFormat.readLongLane(stream);
      case DOUBLE_LANE -> MaskfuseFormat.readDoubleLane(stream);
      case STRING_LANE -> MaskfuseFormat.readStringLane(stream);
      case TOTALS -> MaskfuseFormat.readTotals(ByteBuffer.wrap(frame));
      case SEGMENT -> SegmentInputs.read(way, body);
      case JAVA_STREAM, KRYO_STREAM -> ObjectStreams.read(route(way), body);
      case LANCE -> LanceFormat.read(bytes);
      case DELETION_VECTOR -> readDeletions(way, body);
      case PORTABLE_ROARING ->
          way < 2
              ? LanceDeletions.readBin(bytes, Plane.MAX_LENGTH)
              : Plane.wrapRoaring(bytes, Plane.MAX_LENGTH);
      case ARROW_FILE -> LanceDeletions.readArrow(bytes, Plane.MAX_LENGTH);
    };
  }

  private Route route(int way) {
    return this == JAVA_STREAM
        ? Route.JAVA
        : way % 2 == 0 ? Route.KRYO : Route.KRYO_WITHOUT_REFERENCES;
  }

  private static RowAddressMap readDeletions(int way, byte[] body) {
    CRC32 crc = new CRC32();
    crc.update(body);
    ByteBuffer frame = ByteBuffer.allocate(body.length + 8).putInt(body.length).put(body);
    return switch (way) {
      case 0 -> DeletionVectorFormat.read(ByteBuffer.wrap(body));
      case 1 -> DeletionVectorFormat.read(frame.putInt((int) crc.getValue()).flip());
      case 2 -> DeletionVectorFormat.readRoaring64(ByteBuffer.wrap(body));
      default ->
          DeletionVectorFormat.readInline(
              new String(
                  body,
                  Math.min(1, body.length),
                  Math.max(0, body.length - 1),
                  StandardCharsets.ISO_8859_1),
              body.length == 0 ? 0 : (body.length - 1) / 5 * 4 - body[0]);
    };
  }

  /**
   * Frames a payload as docs/format.md says. The first ten readers are in the order of its kinds.
   */
  @SuppressWarnings("EnumOrdinal")
  private byte[] framed(byte[] payload) {
    return Segments.framed(ordinal() + 1, payload);
  }

  /** Returns valid inputs for some random values. */
  List<byte[]> samples(Random random) throws IOException {
    long length = Seeds.pick(random, List.of(0L, 37L, 4_097L, 70_000L, 300_000L));
    Plane plane = Form.BUILT.make(Samples.model(length, random));
    Plane other = Form.BUILT.make(Samples.model(length, random));
    RowAddressMap map = new RowAddressMap();
    map.put(random.nextInt(2), RowSelection.of(plane));
    map.put(2, RowSelection.of(other.toRoaring()));
    return switch (this) {
      case PLANE -> ofFrame(MaskfuseFormat.write(plane));
      case BOOL_LANE -> ofFrame(MaskfuseFormat.write(BoolLane.compress(plane).withValidity(other)));
      case ADDRESS_MAP -> ofFrame(MaskfuseFormat.write(random.nextBoolean() ? map : outside(map)));
      case ROW_SELECTION ->
          ofFrame(MaskfuseFormat.write(Seeds.pick(random, StoredValues.selections())));
      case ADDRESS_MASK ->
          ofFrame(
              MaskfuseFormat.write(
                  random.nextBoolean()
                      ? RowAddressMask.allow(map)
                      : RowAddressMask.block(outside(map))));
      case INT_LANE, LONG_LANE, DOUBLE_LANE, STRING_LANE ->
          ofFrame(MaskfuseFormat.write(lane(random)));
      case TOTALS -> ofFrame(MaskfuseFormat.write(TotalsSample.of(random)));
      case SEGMENT -> {
        Lane lane =
            Seeds.pick(random, List.of(INT_LANE, LONG_LANE, DOUBLE_LANE, STRING_LANE)).lane(random);
        yield SegmentInputs.samples(
            plane, random.nextBoolean() ? lane : BoolLane.packed(plane).withValidity(other));
      }
      case JAVA_STREAM, KRYO_STREAM -> ofStreams(random);
      case LANCE -> List.of(input(0, LanceFormat.write(map)));
      case DELETION_VECTOR -> ofDeletions(map);
      case PORTABLE_ROARING -> {
        RoaringBitmap bitmap = plane.toRoaring();
        ByteBuffer bytes = ByteBuffer.allocate(bitmap.serializedSizeInBytes());
        bitmap.serialize(bytes);
        yield List.of(input(0, LanceDeletions.writeBin(plane)), input(2, bytes.array()));
      }
      case ARROW_FILE -> {
        int[] ids = random.ints(random.nextInt(200), 0, 1 << random.nextInt(30)).toArray();
        yield List.of(input(0, RowIdFiles.of(ids, random.nextBoolean())));
      }
    };
  }

  private Lane lane(Random random) {
    int length = Seeds.pick(random, List.of(0, 37, 300, 1_000));
    Model known = Samples.model(length, random);
    long[] integers = Columns.integers(length, 64, random);
    return switch (this) {
      case INT_LANE ->
          IntLane.wrap(LongStream.of(integers).mapToInt(x -> (int) x).toArray())
              .withValidity(Form.BUILT.make(known));
      case LONG_LANE -> LongLane.wrap(integers);
      case DOUBLE_LANE -> DoubleLane.wrap(Columns.doubles(length, random));
      default -> Columns.inAnyForm(Columns.strings(length, random), known, random);
    };
  }

  /** Returns a stream as it is written now, and one that the first release wrote. */
  private List<byte[]> ofStreams(Random random) throws IOException {
    int way = random.nextInt(2);
    Route route = route(way);
    List<Object> values = StoredValues.forKryo();
    // The last is a list.
    int chosen = random.nextInt(values.size() - 1);
    List<byte[]> released = StoredStreams.read(route.fileName());
    return List.of(
        input(way, route.write(values.get(chosen))),
        input(way, released.get(chosen % released.size())));
  }

  private static RowAddressMap outside(RowAddressMap map) {
    RowAddressMap full = new RowAddressMap();
    LongStream.range(0, 3).forEach(full::insertFragment);
    return full.andNot(map);
  }

  private static List<byte[]> ofFrame(byte[] frame) {
    return List.of(input(0, frame), input(1, Arrays.copyOfRange(frame, HEADER, frame.length - 4)));
  }

  private static List<byte[]> ofDeletions(RowAddressMap map) {
    byte[] frame = DeletionVectorFormat.write(map);
    DeletionVectorFormat.Inline inline = DeletionVectorFormat.writeInline(map);
    byte[] text = inline.z85().getBytes(StandardCharsets.US_ASCII);
    return List.of(
        input(0, frame),
        input(1, Arrays.copyOfRange(frame, 4, frame.length - 4)),
        input(2, DeletionVectorFormat.writeRoaring64(map)),
        input(3, input(-inline.sizeInBytes() & 3, text)));
  }

  static byte[] input(int first, byte[] rest) {
    return ByteBuffer.allocate(1 + rest.length).put((byte) first).put(rest).array();
  }
}
