package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.UInt4Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.compression.CompressionUtil.CodecType;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.arrow.vector.util.ByteArrayReadableSeekableByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LanceDeletionsTest extends WithAllocator {
  private static final long ROWS = 200_000;
  private static final Field ROW_ID = Field.nullable("row_id", new ArrowType.Int(32, false));

  private static byte[] golden(String name) throws IOException {
    return Files.readAllBytes(SharedData.path("golden/lance/" + name));
  }

  private static Plane read(String name, ByteBuffer file, long length) {
    return name.endsWith(".bin")
        ? LanceDeletions.readBin(file, length)
        : LanceDeletions.readArrow(file, length);
  }

  static List<String> files() {
    return List.of("deletions-few.arrow", "deletions-sparse.arrow", "deletions-many.bin");
  }

  @ParameterizedTest
  @MethodSource("files")
  void goldenFilesHoldTheirRows(String name) throws IOException {
    byte[] bytes = golden(name);
    ByteBuffer file = ByteBuffer.allocate(3 + bytes.length).put(3, bytes).position(3);
    assertThrows(IllegalArgumentException.class, () -> read(name, file, 1_000));
    assertEquals(3, file.position());
    Plane deleted = read(name, file, ROWS);
    assertFalse(file.hasRemaining());
    Arrays.fill(file.array(), (byte) 0);
    assertEquals(Sidecar.rows("golden/lance/" + name, "values", ROWS), deleted);
  }

  @Test
  void aBinFileIsWrittenAsLanceWritesIt() throws IOException {
    Plane deleted = Sidecar.rows("golden/lance/deletions-many.bin", "values", ROWS);
    assertArrayEquals(golden("deletions-many.bin"), LanceDeletions.writeBin(deleted));
  }

  @ParameterizedTest
  @MethodSource("files")
  void aFileOfTheWrongSizeIsMalformed(String name) throws IOException {
    byte[] bytes = golden(name);
    for (int size = 0; size < bytes.length + 9; size++) {
      ByteBuffer file = ByteBuffer.wrap(Arrays.copyOf(bytes, size));
      if (size != bytes.length) {
        assertThrows(MalformedDataException.class, () -> read(name, file, ROWS));
        assertEquals(0, file.position());
      }
    }
  }

  @Test
  void damageRaisesNothingButMalformedData() throws IOException {
    for (byte[] bytes :
        List.of(
            golden("deletions-few.arrow"), LanceDeletions.writeArrow(Plane.full(9), allocator))) {
      for (int at = 0; at < bytes.length; at++) {
        for (int value : new int[] {0, 1, 4, 0x7f, 0x80, 0xff}) {
          ByteBuffer file = ByteBuffer.wrap(bytes.clone()).put(at, (byte) value);
          try {
            LanceDeletions.readArrow(file, Plane.MAX_LENGTH);
          } catch (MalformedDataException e) {
            assertEquals(0, file.position());
          }
        }
      }
    }
  }

  @Test
  void whatIsWrittenIsReadBackAndArrowReadsItToo() {
    Seeds.forEach(
        60,
        random -> {
          long length = Seeds.pick(random, List.of(1L, 65L, 70_000L, Plane.MAX_LENGTH));
          long[] ids = random.longs(length(random), 0, length).toArray();
          Plane.Builder builder = Plane.builder(length);
          Arrays.stream(ids).forEach(builder::add);
          Plane deleted = builder.build();
          byte[] arrow = LanceDeletions.writeArrow(deleted, allocator);
          assertEquals(
              deleted,
              LanceDeletions.readBin(ByteBuffer.wrap(LanceDeletions.writeBin(deleted)), length));
          assertEquals(deleted, LanceDeletions.readArrow(ByteBuffer.wrap(arrow), length));
          assertEquals(
              deleted, LanceDeletions.readArrow(file(ROW_ID, CodecType.ZSTD, 1, ids), length));
          try (var reader =
              new ArrowFileReader(new ByteArrayReadableSeekableByteChannel(arrow), allocator)) {
            assertTrue(reader.loadNextBatch());
            UInt4Vector column = (UInt4Vector) reader.getVectorSchemaRoot().getVector("row_id");
            assertEquals(deleted.count(), column.getValueCount());
            for (int i = 0; i < column.getValueCount(); i++) {
              assertEquals(deleted.select(i), column.getValueAsLong(i));
            }
          }
        });
  }

  @Test
  void otherArrowFilesAreMalformed() throws IOException {
    CodecType plain = CodecType.NO_COMPRESSION;
    malformed("2 batches", file(ROW_ID, plain, 2, 1));
    malformed("0 batches", file(ROW_ID, plain, 0, 1));
    malformed("1 nulls", file(ROW_ID, plain, 1, 1, -1));
    malformed("LZ4", file(ROW_ID, CodecType.LZ4_FRAME, 1, 1));
    malformed("is id,", file(Field.nullable("id", ROW_ID.getType()), plain, 1, 1));
    malformed("is int32", file(Field.nullable("row_id", new ArrowType.Int(32, true)), plain, 1, 1));
    malformed(
        "is uint64", file(Field.nullable("row_id", new ArrowType.Int(64, false)), plain, 1, 1));
  }

  private static void malformed(String text, ByteBuffer file) {
    refused(MalformedDataException.class, text, () -> LanceDeletions.readArrow(file, ROWS));
  }

  /** Writes a file with Arrow's writer. A negative id stands for null. */
  private ByteBuffer file(Field field, CodecType codec, int batches, long... ids)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var batch = VectorSchemaRoot.create(new Schema(List.of(field)), allocator);
        var writer =
            new ArrowFileWriter(
                batch,
                null,
                Channels.newChannel(bytes),
                null,
                IpcOption.DEFAULT,
                codec == CodecType.NO_COMPRESSION
                    ? NoCompressionCodec.Factory.INSTANCE
                    : CommonsCompressionFactory.INSTANCE,
                codec)) {
      writer.start();
      for (int b = 0; b < batches; b++) {
        batch.allocateNew();
        for (int i = 0; i < ids.length; i++) {
          if (ids[i] >= 0) {
            ((BaseIntVector) batch.getVector(0)).setWithPossibleTruncate(i, ids[i]);
          }
        }
        batch.setRowCount(ids.length);
        writer.writeBatch();
      }
    }
    return ByteBuffer.wrap(bytes.toByteArray());
  }
}
