package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * The deletion vectors of Iceberg v3 and Delta, and the portable 64-bit Roaring inside them. A
 * row's position in its data file is its address in the map, so a file of up to 2<sup>32</sup> rows
 * is fragment 0. Both directions cost containers, not rows.
 *
 * <p>Readers throw {@link MalformedDataException} for a bad length, magic number, checksum or
 * bitmap, and allocate in proportion to the bytes present. What they return shares nothing with its
 * source. A buffer's position advances only on success, and its order is never changed.
 *
 * <p>These formats list rows, so a Full or open-ended fragment cannot be written: {@linkplain
 * RowAddressMap#resolve resolve} the map first. Writers throw {@link IllegalArgumentException} for
 * such a fragment, and if the result would pass 2 GiB.
 *
 * <p>The format's positions are below 2<sup>63</sup>, and all of them can be written and read here.
 * The Java libraries of Iceberg and Delta stop a little sooner, at {@code 0x7FFFFFFE80000000}.
 */
public final class DeletionVectorFormat {
  private static final long PORTABLE_MAGIC = 1681511377;
  private static final long NATIVE_MAGIC = 1681511376;

  /** Positions are below 2^63. */
  private static final long MAX_FRAGMENT = Integer.MAX_VALUE;

  /** Iceberg and Delta write every empty bucket below the last. We match them for up to 12 KiB. */
  private static final int MAX_EMPTY_BUCKETS = 1024;

  /**
   * The fields of a Delta descriptor of storage type {@code i}.
   *
   * @param z85 its {@code pathOrInlineDv}
   * @param sizeInBytes the size of the payload before padding
   */
  public record Inline(String z85, int sizeInBytes) {}

  private DeletionVectorFormat() {}

  /**
   * Returns a frame: the payload's size, the payload and its checksum. Iceberg's content size is
   * the frame's length, and Delta's {@code sizeInBytes} is 8 less.
   *
   * @throws IllegalArgumentException if an address is 2<sup>63</sup> or more
   */
  public static byte[] write(RowAddressMap map) {
    byte[] payload = payload(map);
    ByteSink.checkSize(payload.length + 8L);
    return ByteBuffer.allocate(payload.length + 8)
        .putInt(payload.length)
        .put(payload)
        .putInt(checksum(ByteBuffer.wrap(payload)))
        .array();
  }

  /** Returns the frame of a data file's deleted rows, which {@link #readPlane} reads. */
  public static byte[] write(Plane deleted) {
    return write(toMap(deleted));
  }

  /**
   * Reads the frame at a buffer's position, which is the offset that Iceberg or Delta records. Its
   * payload may be portable or Delta's native one.
   */
  public static RowAddressMap read(ByteBuffer frame) {
    return ByteSource.read(frame, DeletionVectorFormat::readFrame);
  }

  /**
   * Reads the same as a resident plane, for a data file of {@code length} rows.
   *
   * @throws IllegalArgumentException if a position is not below {@code length}, or that is not a
   *     plane's length
   */
  public static Plane readPlane(ByteBuffer frame, long length) {
    return ByteSource.read(frame, in -> toPlane(readFrame(in), length));
  }

  /**
   * Returns Delta's inline form.
   *
   * @throws IllegalArgumentException if an address is 2<sup>63</sup> or more
   */
  public static Inline writeInline(RowAddressMap map) {
    byte[] payload = payload(map);
    return new Inline(Z85.encode(payload), payload.length);
  }

  /**
   * Returns the inline form of a data file's deleted rows, which {@link #readInlinePlane} reads.
   */
  public static Inline writeInline(Plane deleted) {
    return writeInline(toMap(deleted));
  }

  /**
   * Reads Delta's inline form, portable or native. It has no checksum, so damage that leaves a
   * valid bitmap goes unnoticed. A fault's offset counts decoded bytes.
   */
  public static RowAddressMap readInline(String z85, int sizeInBytes) {
    return readPayload(new ByteSource(Z85.decode(z85, sizeInBytes)));
  }

  /**
   * Reads the same as a resident plane, for a data file of {@code length} rows.
   *
   * @throws IllegalArgumentException if a position is not below {@code length}, or that is not a
   *     plane's length
   */
  public static Plane readInlinePlane(String z85, int sizeInBytes, long length) {
    return toPlane(readInline(z85, sizeInBytes), length);
  }

  /** Returns a map as portable 64-bit Roaring, without a frame or empty buckets. */
  public static byte[] writeRoaring64(RowAddressMap map) {
    ByteSink out = new ByteSink();
    Buckets.write(map, RowAddress.MAX_FRAGMENT, /* maxEmpty= */ 0, out);
    return out.toArray();
  }

  /**
   * Reads portable 64-bit Roaring, which has no checksum. A bucket in the reserved fragment,
   * 2<sup>32</sup> - 1, is malformed.
   */
  public static RowAddressMap readRoaring64(ByteBuffer bytes) {
    return ByteSource.read(bytes, in -> Buckets.read(in, RowAddress.MAX_FRAGMENT));
  }

  private static RowAddressMap toMap(Plane deleted) {
    RowAddressMap positions = new RowAddressMap();
    positions.put(0, RowSelection.of(Objects.requireNonNull(deleted, "deleted")));
    return positions;
  }

  private static Plane toPlane(RowAddressMap positions, long length) {
    Plane rows = positions.toPlane(0, length);
    long beyond = positions.count().orElseThrow() - rows.count();
    if (beyond != 0) {
      throw new IllegalArgumentException(
          "A length of %s leaves out %s of the deleted positions. Pass the data file's row count."
              .formatted(length, beyond));
    }
    return rows;
  }

  private static byte[] payload(RowAddressMap map) {
    ByteSink out = new ByteSink();
    out.u32(PORTABLE_MAGIC);
    Buckets.write(map, MAX_FRAGMENT, MAX_EMPTY_BUCKETS, out);
    return out.toArray();
  }

  private static RowAddressMap readFrame(ByteSource in) {
    long size = Integer.toUnsignedLong(bigEndian(in, "the payload's size"));
    ByteSource payload = in.section(size, "the payload");
    int stated = bigEndian(in, "the checksum");
    int found = checksum(payload.peek(payload.remaining()));
    if (stated != found) {
      throw in.malformed(
          in.position() - 4, "the payload's checksum is %08x, not the stated %08x", found, stated);
    }
    return readPayload(payload);
  }

  private static RowAddressMap readPayload(ByteSource in) {
    long magic = in.u32("the magic number");
    if (magic != PORTABLE_MAGIC && magic != NATIVE_MAGIC) {
      throw in.malformed(0, "%s is not a deletion vector's magic number", magic);
    }
    RowAddressMap map =
        magic == PORTABLE_MAGIC ? Buckets.read(in, MAX_FRAGMENT) : Buckets.readNative(in);
    in.expectEnd("the last bucket");
    return map;
  }

  private static int bigEndian(ByteSource in, String what) {
    return in.take(4, what).order(ByteOrder.BIG_ENDIAN).getInt();
  }

  private static int checksum(ByteBuffer bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
