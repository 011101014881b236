package dev.maskfuse.bench.planes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.vm.VM;
import org.roaringbitmap.RoaringBitmap;

/** The heap of resident planes, as the JVM lays them out, and the size of stored lanes. */
class SizesTest {
  static List<String> indexes() {
    return Index.NAMES;
  }

  @ParameterizedTest
  @MethodSource("indexes")
  void staysCloseToRoaringAndToFlatWords(String name) throws IOException {
    assumeTrue(Files.isDirectory(Index.folder()), "The real indexes are absent");
    Index index = Index.read(name);
    List<Plane> planes = List.of(index.resident());
    long bytes = Heap.bytes(planes.toArray());
    assertTrue(bytes <= 1.5 * Heap.bytes(index.bitmaps().toArray()));
    assertTrue(bytes <= 1.1 * index.length() / 8 * planes.size());
    long estimate = planes.stream().mapToLong(Plane::sizeInBytes).sum();
    assertTrue(Math.abs(bytes - estimate) < bytes / 100, estimate + " for " + bytes);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 300, 3_000, 30_000, 100_000, 300_000, 1_000_000})
  void scatteredRowsStayCloseToRoaring(int members) {
    int length = 10_000_000;
    RoaringBitmap bitmap =
        RoaringBitmap.bitmapOf(new Random(1).ints(members, 0, length).sorted().toArray());
    bitmap.trim();
    Plane empty = Plane.empty(length);
    long own = Heap.bytes(Plane.of(bitmap, length), empty) - Heap.bytes(empty);
    assertTrue(own <= 1.5 * Heap.bytes(bitmap), own + " for " + Heap.bytes(bitmap));
  }

  @Test
  void denseRowsCostLittleMoreThanTheirWords() {
    Plane plane = Plane.of(new Random(1).longs(1 << 14).toArray(), 1 << 20);
    assertTrue(Heap.bytes(plane) <= 1.1 * (1 << 17));
  }

  @Test
  void borrowedPlanesEstimateTheirOwnHeap() {
    Plane words = Plane.wrap(new long[4], 256);
    Plane other = Plane.wrap(new long[4], 256);
    assertEquals(Heap.bytes(words, other) - Heap.bytes(other), words.sizeInBytes());
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(5);
    Plane roaring = Plane.wrap(bitmap, 256);
    assertEquals(VM.current().sizeOf(roaring), roaring.sizeInBytes() - bitmap.getLongSizeInBytes());
  }

  @Test
  void threeRowsOfTheGreatestLengthTakeUnderOneKilobyte() {
    long length = Plane.MAX_LENGTH;
    Plane plane = Plane.builder(length).add(5).add(length / 2).add(length - 1).build();
    // The empty plane reaches what all planes share.
    Plane empty = Plane.empty(length);
    long own = Heap.bytes(plane, empty) - Heap.bytes(empty);
    assertTrue(own < 1_000, own + " bytes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"census1881_srt", "weather_sept_85_srt", "wikileaks-noquotes"})
  void runHeavyIndexesAreStoredSmallerThanRoaring(String name) throws IOException {
    assumeTrue(Files.isDirectory(Index.folder()), "The real indexes are absent");
    Index index = Index.read(name);
    assertTrue(BuildBench.storedBytes(index) <= 0.75 * index.portableBytes());
  }
}
