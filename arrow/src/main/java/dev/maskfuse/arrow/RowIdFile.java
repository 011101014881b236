package dev.maskfuse.arrow;

import dev.maskfuse.runtime.format.MalformedDataException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.apache.arrow.flatbuf.Block;
import org.apache.arrow.flatbuf.BodyCompression;
import org.apache.arrow.flatbuf.Buffer;
import org.apache.arrow.flatbuf.CompressionType;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.Footer;
import org.apache.arrow.flatbuf.Int;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Type;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Reads an Arrow IPC file of row ids. Arrow's own reader allocates whatever sizes a file claims, so
 * this one goes to the metadata itself and checks each size against the bytes that are there.
 */
final class RowIdFile {
  static final String COLUMN = "row_id";

  private static final ByteBuffer MAGIC = StandardCharsets.US_ASCII.encode("ARROW1");
  private static final int CONTINUATION = -1;
  private static final long NOT_COMPRESSED = -1;

  private final ByteBuffer file;

  /** The offset of the part being read, for errors. */
  private long at;

  private RowIdFile(ByteBuffer file) {
    this.file = file;
  }

  /** Reads from the position to the limit, and moves neither. */
  static RoaringBitmap read(ByteBuffer bytes) {
    RowIdFile reader = new RowIdFile(bytes.slice());
    try {
      return reader.rows();
    } catch (IndexOutOfBoundsException | IllegalArgumentException | IOException e) {
      // FlatBuffers follows offsets unchecked, and it is the buffer that stops a wild one.
      MalformedDataException malformed = reader.malformed("cannot decode it: " + e);
      malformed.initCause(e);
      throw malformed;
    }
  }

  private RoaringBitmap rows() throws IOException {
    Footer footer = footer();
    checkSchema(present(footer.schema(), "schema"));
    int batches = footer.recordBatchesLength();
    require(batches == 1, "there are " + batches + " batches, not one");
    Block block = footer.recordBatches(0);
    RecordBatch batch = batch(block);
    require(batch.nodesLength() == 1 && batch.buffersLength() == 2, "the batch is not one column");
    FieldNode node = batch.nodes(0);
    long count = node.length();
    require(count <= 1L << 32, "the column has " + count + " rows, and the limit is 2^32");
    require(
        count >= 0 && count == batch.length(),
        "the column has %s rows and the batch %s".formatted(count, batch.length()));
    require(node.nullCount() == 0, "the column has " + node.nullCount() + " nulls");

    Buffer data = batch.buffers(1);
    require(
        data.offset() >= 0
            && data.length() >= 0
            && data.offset() <= block.bodyLength()
            && data.length() <= block.bodyLength() - data.offset(),
        "the row ids lie outside the batch");
    ByteBuffer ids = part(block.offset() + block.metaDataLength() + data.offset(), data.length());
    return decode(ids, count, batch.compression());
  }

  private Footer footer() {
    int magic = MAGIC.remaining();
    require(part(0, magic).equals(MAGIC), "it does not start with ARROW1");
    require(part(file.limit() - magic, magic).equals(MAGIC), "it does not end with ARROW1");
    long end = (long) file.limit() - magic - Integer.BYTES;
    int size = part(end, Integer.BYTES).getInt(0);
    return Footer.getRootAsFooter(part(end - size, size));
  }

  private void checkSchema(Schema schema) {
    require(schema.endianness() == Endianness.Little, "it is not little-endian");
    require(schema.fieldsLength() == 1, "there are " + schema.fieldsLength() + " columns, not one");
    Field field = schema.fields(0);
    require(COLUMN.equals(field.name()), "the column is " + field.name() + ", not " + COLUMN);
    require(field.dictionary() == null, "the column is dictionary-encoded");
    require(
        field.typeType() == Type.Int,
        "the column is " + Type.name(field.typeType()) + ", not uint32");
    Int type = new Int();
    require(field.type(type) != null, "the column has no type");
    require(
        type.bitWidth() == Integer.SIZE && !type.isSigned(),
        "the column is %sint%s, not uint32".formatted(type.isSigned() ? "" : "u", type.bitWidth()));
  }

  private RecordBatch batch(Block block) {
    ByteBuffer metadata = part(block.offset(), block.metaDataLength());
    // The size comes first, after a marker that the oldest writers leave out.
    metadata.position(metadata.getInt(0) == CONTINUATION ? 2 * Integer.BYTES : Integer.BYTES);
    Message message = Message.getRootAsMessage(metadata);
    RecordBatch batch = new RecordBatch();
    require(
        message.headerType() == MessageHeader.RecordBatch && message.header(batch) != null,
        "the message is not a batch");
    require(message.bodyLength() == block.bodyLength(), "the footer and the batch differ in size");
    return batch;
  }

  private RoaringBitmap decode(ByteBuffer ids, long count, @Nullable BodyCompression compression)
      throws IOException {
    if (compression != null && ids.hasRemaining()) {
      require(
          compression.codec() == CompressionType.ZSTD,
          "the codec is " + CompressionType.name(compression.codec()) + ", not ZSTD");
      long size = ids.getLong(0);
      ids.position(Long.BYTES);
      if (size != NOT_COMPRESSED) {
        checkSize(size, count);
        ZstdLibrary.require();
        return ZstdRowIds.read(ids, size, count);
      }
    }
    checkSize(ids.remaining(), count);
    RoaringBitmap rows = new RoaringBitmap();
    for (long i = 0; i < count; i++) {
      rows.add(ids.getInt());
    }
    return rows;
  }

  private void checkSize(long size, long count) {
    require(size >= count * Integer.BYTES, size + " bytes do not hold " + count + " row ids");
  }

  private ByteBuffer part(long offset, long size) {
    if (offset < 0 || size < 0 || size > file.limit() - offset) {
      throw malformed(
          "%s bytes at %s lie outside the file's %s".formatted(size, offset, file.limit()));
    }
    at = offset;
    return file.slice((int) offset, (int) size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private <T> T present(@Nullable T value, String name) {
    if (value == null) {
      throw malformed("there is no " + name);
    }
    return value;
  }

  private void require(boolean condition, String cause) {
    if (!condition) {
      throw malformed(cause);
    }
  }

  private MalformedDataException malformed(String cause) {
    return new MalformedDataException(at, "not a Lance .arrow deletion file: " + cause);
  }
}
