package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Data;
import dev.maskfuse.bench.harness.Segments;
import dev.maskfuse.examples.BitmapIndex;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** A real bitmap index, in the forms that contestants hold it in. */
record Index(List<RoaringBitmap> bitmaps, long length) implements Serializable {
  static final List<String> NAMES =
      List.of(
          "census-income",
          "census1881",
          "census1881_srt",
          "uscensus2000",
          "weather_sept_85_srt",
          "wikileaks-noquotes");

  static Path folder() {
    return Data.path("bitmaps");
  }

  static Index read(String name) throws IOException {
    BitmapIndex index = BitmapIndex.read(folder().resolve(name + ".zip"));
    return new Index(index.bitmaps(), index.length());
  }

  RoaringBitmap[] heap() {
    return bitmaps.toArray(RoaringBitmap[]::new);
  }

  Plane[] resident() {
    return bitmaps.stream().map(bitmap -> Plane.of(bitmap, length)).toArray(Plane[]::new);
  }

  Plane[] wrapped() {
    return bitmaps.stream().map(bitmap -> Plane.wrap(bitmap, length)).toArray(Plane[]::new);
  }

  Plane[] wrapped(List<ByteBuffer> mapped) {
    return mapped.stream().map(bytes -> Plane.wrapRoaring(bytes, length)).toArray(Plane[]::new);
  }

  /** Returns a segment file in which each bitmap has its number as its name. */
  Path segment() throws IOException {
    return Segments.write(
        length,
        writer -> {
          for (int k = 0; k < bitmaps.size(); k++) {
            writer.put(Integer.toString(k), Plane.wrap(bitmaps.get(k), length));
          }
        });
  }

  /** Returns each bitmap's portable bytes, in one mapped file. */
  List<ByteBuffer> mapped() throws IOException {
    Path path = Files.createTempFile("bitmaps", ".bin");
    try (FileChannel file =
        FileChannel.open(
            path,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      ByteBuffer bytes = file.map(FileChannel.MapMode.READ_WRITE, 0, portableBytes());
      List<ByteBuffer> each = new ArrayList<>();
      for (RoaringBitmap bitmap : bitmaps) {
        each.add(bytes.slice(bytes.position(), bitmap.serializedSizeInBytes()));
        bitmap.serialize(bytes);
      }
      return each;
    }
  }

  List<ImmutableRoaringBitmap> mappedBitmaps() throws IOException {
    return mapped().stream().map(ImmutableRoaringBitmap::new).toList();
  }

  long[] counts() {
    return bitmaps.stream().mapToLong(RoaringBitmap::getLongCardinality).toArray();
  }

  long portableBytes() {
    return bitmaps.stream().mapToLong(RoaringBitmap::serializedSizeInBytes).sum();
  }

  long flatBytes() {
    return (length + 63) / 64 * Long.BYTES * bitmaps.size();
  }
}
