package dev.maskfuse.arrow;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MalformedDataException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.UInt4Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * Reads and writes the files in a Lance table's {@code _deletions} folder, each of which lists the
 * deleted rows of one fragment.
 *
 * <p>A reader takes the whole file, from a buffer's position to its limit, and the fragment's
 * number of physical rows. It returns a resident plane that shares nothing with the buffer, and
 * advances the position on success only. Neither format has a checksum, so damage that leaves a
 * well-formed file is not detected.
 */
public final class LanceDeletions {
  /** Keeps an {@code .arrow} file within one array. */
  private static final int MAX_ARROW_ROWS = 500_000_000;

  /** Room for what an {@code .arrow} file holds besides its ids and their validity bits. */
  private static final int METADATA_BYTES = 640;

  private LanceDeletions() {}

  /**
   * Reads an {@code .arrow} file, in time that follows the deleted rows, which may be in any order.
   * Lance compresses these with ZSTD, which needs {@code arrow-compression} or its {@code
   * zstd-jni}, on the class path or the module path.
   *
   * @throws UnsupportedOperationException if the rows are compressed and ZSTD is not there
   * @throws MalformedDataException unless it is an Arrow IPC file, plain or in ZSTD, with one batch
   *     of one uint32 column named {@code row_id} without nulls
   * @throws IllegalArgumentException if a row is not below {@code length}
   */
  public static Plane readArrow(ByteBuffer file, long length) {
    Plane deleted = Plane.of(RowIdFile.read(file), length);
    file.position(file.limit());
    return deleted;
  }

  /**
   * Reads a {@code .bin} file, in time that follows its size.
   *
   * @throws MalformedDataException unless it is exactly one bitmap in Roaring's portable format
   * @throws IllegalArgumentException if a row is not below {@code length}
   */
  public static Plane readBin(ByteBuffer file, long length) {
    Plane borrowed = Plane.wrapRoaring(file, length);
    int size = new ImmutableRoaringBitmap(file.slice()).serializedSizeInBytes();
    if (size != file.remaining()) {
      throw new MalformedDataException(size, file.remaining() - size + " bytes follow the bitmap");
    }
    Plane deleted = Plane.of(borrowed);
    file.position(file.limit());
    return deleted;
  }

  /**
   * Returns an uncompressed {@code .arrow} file, of four bytes for each deleted row. Lance itself
   * changes to {@code .bin} at about 5,000 rows. What is taken from the allocator is given back.
   *
   * @throws IllegalArgumentException if there are more than 500 million deleted rows
   */
  public static byte[] writeArrow(Plane deleted, BufferAllocator allocator) {
    long count = deleted.count();
    checkArrowRows(count);
    Field field = Field.notNullable(RowIdFile.COLUMN, new ArrowType.Int(Integer.SIZE, false));
    ByteArrayOutputStream file =
        new ByteArrayOutputStream(
            METADATA_BYTES + Integer.BYTES * (int) count + (int) count / Byte.SIZE);
    try (VectorSchemaRoot batch = VectorSchemaRoot.create(new Schema(List.of(field)), allocator);
        ArrowFileWriter writer = new ArrowFileWriter(batch, null, Channels.newChannel(file))) {
      UInt4Vector ids = (UInt4Vector) batch.getVector(0);
      ids.allocateNew((int) count);
      int[] written = {0};
      deleted.forEachRun(
          (start, end) -> {
            for (long row = start; row < end; row++) {
              ids.set(written[0]++, (int) row);
            }
          });
      batch.setRowCount((int) count);
      writer.writeBatch();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  static void checkArrowRows(long count) {
    if (count > MAX_ARROW_ROWS) {
      throw new IllegalArgumentException(
          "%s deleted rows are too many for an .arrow file, which holds %s. Use writeBin."
              .formatted(count, MAX_ARROW_ROWS));
    }
  }

  /**
   * Returns a {@code .bin} file, without run containers as Lance writes it, in time that follows
   * its size.
   */
  public static byte[] writeBin(Plane deleted) {
    RoaringBitmap rows = deleted.toRoaring();
    rows.removeRunCompression();
    ByteBuffer file = ByteBuffer.allocate(rows.serializedSizeInBytes());
    rows.serialize(file);
    return file.array();
  }
}
