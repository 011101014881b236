package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.SegmentFile;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Segments;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What only the entries of a segment file, or the spans that edits can share, bring about. */
class MappedTest {
  private static final int ROWS = 1 << 18;

  @Test
  void slicesAreCopiedAgainForEachStretchOfAZone() {
    int[] values = new Random(1).ints(1 << 16, 0, 4_096).toArray();
    IntLane lane = (IntLane) Segments.mapped(IntLane.wrap(values));
    Model tiles = Model.ofRows(values.length, row -> row / 4_096 % 3 != 1);
    assertEquals(
        tiles.toBitSet().stream().mapToLong(row -> values[row]).filter(value -> value > 900).sum(),
        where(Form.BUILT.make(tiles)).and(gt(lane, 900)).sum(lane));
  }

  @Test
  void anotherWriterMayLeaveIntsFlat() throws IOException {
    int length = 8_192;
    ByteBuffer entry = ByteBuffer.allocate(30 + 8 * length).order(ByteOrder.LITTLE_ENDIAN);
    // The first two tiles are valid, and the one zone is flat.
    entry.putShort((short) 0x20).putLong(3).putInt(0).putLong(2);
    LongStream.range(0, length).forEach(row -> entry.putLong(row % 7));
    Path path = Files.createTempFile("flat", null);
    Files.write(
        path, Segments.withEntry(6, length, Arrays.copyOf(entry.array(), entry.position())));
    IntLane lane = SegmentFile.open(path).intLane("");
    Files.delete(path);
    assertEquals(
        IntStream.range(0, length).filter(row -> row % 7 > 4).count(), gt(lane, 4).count());
  }

  @Test
  void aKernelCountsFlatTilesAChunkAtATime() {
    long[] left = new Random(1).longs(ROWS / 64).toArray();
    long[] right = new Random(2).longs(ROWS / 64).toArray();
    long expected =
        IntStream.range(0, left.length).map(i -> Long.bitCount(left[i] & right[i])).sum();
    Modes.in(
        Mode.ALWAYS,
        () ->
            assertEquals(expected, where(Plane.of(left, ROWS)).and(Plane.of(right, ROWS)).count()));
  }
}
