package dev.maskfuse.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Map;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.UInt4Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.compression.CompressionUtil.CodecType;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/** Has Arrow write files of row ids. */
public final class RowIdFiles {
  private RowIdFiles() {}

  /** Returns a file, plain or in ZSTD. */
  public static byte[] of(int[] ids, boolean compressed) throws IOException {
    Field field = Field.notNullable("row_id", new ArrowType.Int(Integer.SIZE, false));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (RootAllocator allocator = new RootAllocator();
        VectorSchemaRoot batch = VectorSchemaRoot.create(new Schema(List.of(field)), allocator);
        ArrowFileWriter writer =
            new ArrowFileWriter(
                batch,
                null,
                Channels.newChannel(file),
                Map.of(),
                IpcOption.DEFAULT,
                compressed
                    ? CommonsCompressionFactory.INSTANCE
                    : NoCompressionCodec.Factory.INSTANCE,
                compressed ? CodecType.ZSTD : CodecType.NO_COMPRESSION)) {
      UInt4Vector column = (UInt4Vector) batch.getVector(0);
      for (int i = 0; i < ids.length; i++) {
        column.setSafe(i, ids[i]);
      }
      batch.setRowCount(ids.length);
      writer.writeBatch();
    }
    return file.toByteArray();
  }
}
