package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** {@link WrappedRoaringBench} on immutable bitmaps over one mapped file. */
public class MappedRoaringBench extends IndexContest {
  private ImmutableRoaringBitmap[] mapped = {};
  private Plane[] portable = {};

  @Override
  void prepare() throws IOException {
    super.prepare();
    mapped = new ImmutableRoaringBitmap[bitmaps.length];
    portable = new Plane[bitmaps.length];
    long size = Stream.of(bitmaps).mapToLong(RoaringBitmap::serializedSizeInBytes).sum();
    Path path = Files.createTempFile("bitmaps", ".bin");
    try (FileChannel file =
        FileChannel.open(
            path,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      ByteBuffer bytes = file.map(FileChannel.MapMode.READ_WRITE, 0, size);
      for (int i = 0; i < bitmaps.length; i++) {
        ByteBuffer own = bytes.slice(bytes.position(), bitmaps[i].serializedSizeInBytes());
        bitmaps[i].serialize(bytes);
        mapped[i] = new ImmutableRoaringBitmap(own);
        portable[i] = Plane.wrapRoaring(own, length);
      }
    }
  }

  private Plane wrap(int i) {
    return Plane.wrap(mapped[i], length);
  }

  @Benchmark
  public long maskfuse() {
    return overGroups(
        4, i -> IndexQueriesKernels.fourPlanes(wrap(i), wrap(i + 1), wrap(i + 2), wrap(i + 3)));
  }

  /** The same bytes, wrapped and validated once beforehand. */
  @Benchmark
  public long maskfusePortable() {
    return overGroups(
        4,
        i ->
            IndexQueriesKernels.fourPlanes(
                portable[i], portable[i + 1], portable[i + 2], portable[i + 3]));
  }

  /** As {@link FourPlaneContest#roaringInPlace}. */
  @Benchmark
  public long roaringInPlace() {
    return overGroups(
        4,
        i -> {
          MutableRoaringBitmap either = ImmutableRoaringBitmap.and(mapped[i], mapped[i + 1]);
          either.or(mapped[i + 2]);
          return ImmutableRoaringBitmap.andNotCardinality(either, mapped[i + 3]);
        });
  }

  /** As {@link FourPlaneContest#roaringSplit}. */
  @Benchmark
  public long roaringSplit() {
    return overGroups(
        4,
        i -> {
          long count = ImmutableRoaringBitmap.andNotCardinality(mapped[i + 2], mapped[i + 3]);
          MutableRoaringBitmap both = ImmutableRoaringBitmap.and(mapped[i], mapped[i + 1]);
          if (both.isEmpty()) {
            return count;
          }
          both.andNot(mapped[i + 2]);
          return count + ImmutableRoaringBitmap.andNotCardinality(both, mapped[i + 3]);
        });
  }
}
