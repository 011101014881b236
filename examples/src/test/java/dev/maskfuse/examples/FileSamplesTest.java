package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's samples that read planes from files. */
class FileSamplesTest {
  private final long length = 50;

  @TempDir Path folder;

  @Test
  void firstDeleteStartsFromEveryRow() throws IOException {
    assertEquals(Plane.full(length).without(7, 42), delete(folder.resolve("1.live")));
  }

  @Test
  void laterDeleteKeepsEarlierOnes() throws IOException {
    Path path = folder.resolve("1.live");
    MaskfuseFormat.write(Plane.full(length).without(3), path);
    assertEquals(Plane.full(length).without(3, 7, 42), delete(path));
  }

  @Test
  void mappedBitmapsComeInOrder() throws IOException {
    List<Plane> written = List.of(Plane.full(length).without(3), Plane.empty(length).with(9));
    Path path = folder.resolve("index");
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(path))) {
      for (Plane plane : written) {
        plane.toRoaring().serialize(out);
      }
    }
    List<Plane> planes = new ArrayList<>();
    try (FileChannel channel = FileChannel.open(path)) {
      ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      while (bytes.hasRemaining()) {
        planes.add(Plane.wrapNextRoaring(bytes, length));
      }
    }
    assertEquals(written, planes);
  }

  /** Deletes rows 7 and 42 of a segment, and returns the live rows that are then at the path. */
  private Plane delete(Path path) throws IOException {
    Path segment = folder.resolve("1.segment");
    try (SegmentFile.Writer writer = SegmentFile.writer(segment, length)) {
      writer.commit();
    }
    SegmentFile file = SegmentFile.open(segment);
    Plane live = Files.exists(path) ? MaskfuseFormat.readPlane(path) : Plane.full(file.length());
    MaskfuseFormat.write(live.without(7, 42), path);
    return MaskfuseFormat.readPlane(path);
  }
}
