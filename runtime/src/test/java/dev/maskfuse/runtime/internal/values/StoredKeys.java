package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.BufferValues.Width;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A zone that starts at a row, and the keys that it was made from. */
record StoredKeys(String name, Zone zone, int start, LongBuffer keys) {
  /** More words than are decoded at once, of which the last is partly filled. */
  static final int ROWS = 64 * Unsliced.WORDS + 4096 + 100;

  private static final int START = Zone.ROWS;

  /** Returns one of each storage. */
  static List<StoredKeys> all(Random random) {
    List<StoredKeys> all = new ArrayList<>(arrays(random));
    for (Width width : Width.values()) {
      all.add(buffer(random, width));
    }
    long[] ints = random.ints(ROWS).asLongStream().toArray();
    all.add(of("mapped longs", BufferValues.ofZone(LongBuffer.wrap(ints), START), ints));
    all.add(runs(random, 5));
    all.add(runs(random, 200));
    for (int width : new int[] {3, 16, 17, 32}) {
      all.add(based(random, width));
    }
    all.add(dictionary(random, 30));
    all.add(dictionary(random, 100));
    all.add(dictionary(random, 32));
    return all;
  }

  long key(int row) {
    return keys.get(row - start);
  }

  int end() {
    return start + ROWS;
  }

  private static StoredKeys of(String name, Zone zone, long[] keys) {
    return new StoredKeys(name, zone, START, LongBuffer.wrap(keys));
  }

  private static List<StoredKeys> arrays(Random random) {
    int[] ints = random.ints(ROWS).toArray();
    long[] longs = random.longs(ROWS).toArray();
    double[] doubles = random.doubles(ROWS, -1, 1).toArray();
    return List.of(
        of("ints", new IntArray(ints, -START), Arrays.stream(ints).asLongStream().toArray()),
        of("longs", new LongArray(longs, -START), longs),
        of(
            "doubles",
            new DoubleArray(doubles, -START),
            Arrays.stream(doubles).mapToLong(Keys::of).toArray()));
  }

  private static StoredKeys buffer(Random random, Width width) {
    ByteBuffer bytes = ByteBuffer.allocate(32 * ROWS).order(ByteOrder.LITTLE_ENDIAN);
    long[] keys = new long[ROWS];
    Arrays.setAll(keys, row -> put(bytes, width, random.nextLong()));
    Values values = BufferValues.ofLittleEndian(bytes.flip(), width);
    assertEquals(ROWS, values.length, width.name());
    return new StoredKeys(width.name(), values.zone(0), 0, LongBuffer.wrap(keys));
  }

  /** Appends what fits of a number, and returns its key. */
  private static long put(ByteBuffer bytes, Width width, long value) {
    long sign = value >> 63;
    switch (width) {
      case INT8, UINT8 -> bytes.put((byte) value);
      case INT16, UINT16 -> bytes.putShort((short) value);
      case INT32, UINT32 -> bytes.putInt((int) value);
      case INT64 -> bytes.putLong(value);
      case INT128 -> bytes.putLong(value).putLong(sign);
      case INT256 -> bytes.putLong(value).putLong(sign).putLong(sign).putLong(sign);
      case FLOAT -> bytes.putFloat((float) value);
      case DOUBLE -> bytes.putDouble((double) value);
    }
    return switch (width) {
      case INT8 -> (byte) value;
      case UINT8 -> value & 0xFF;
      case INT16 -> (short) value;
      case UINT16 -> value & 0xFFFF;
      case INT32 -> (int) value;
      case UINT32 -> value & 0xFFFF_FFFFL;
      case INT64, INT128, INT256 -> value;
      case FLOAT -> Keys.of((float) value);
      case DOUBLE -> Keys.of((double) value);
    };
  }

  /** Makes ascending runs, one of which ends with the first tile. */
  private static StoredKeys runs(Random random, int meanLength) {
    int[] ends =
        IntStream.range(0, ROWS)
            .filter(row -> row == 4095 || row == ROWS - 1 || random.nextInt(meanLength) == 0)
            .toArray();
    char[] lasts = new char[ends.length];
    long[] ofRuns = random.longs(ends.length).sorted().toArray();
    long[] keys = new long[ROWS];
    for (int run = 0; run < ends.length; run++) {
      lasts[run] = (char) ends[run];
      Arrays.fill(keys, run == 0 ? 0 : ends[run - 1] + 1, ends[run] + 1, ofRuns[run]);
    }
    return of("runs of about " + meanLength, new RunZone(lasts, ofRuns), keys);
  }

  /** Puts most codes close to that of the first row, and leaves code 0 to the padding. */
  private static StoredKeys based(Random random, int width) {
    long limit = 1L << width;
    long middle = random.nextLong(1, limit);
    long[] codes = new long[64 * Words.needed(ROWS)];
    for (int row = 0; row < ROWS; row++) {
      long near = Math.max(1, Math.min(limit - 1, middle + random.nextInt(-20, 20)));
      codes[row] = row == 0 ? middle : row % 3 == 0 ? random.nextLong(1, limit) : near;
    }
    long base = random.nextLong() / 2;
    return of(
        width + " slices",
        new SlicedZone(Slices.of(codes, ROWS, width), base, SlicedZone.NO_DICTIONARY),
        Arrays.stream(codes, 0, ROWS).map(code -> base + code).toArray());
  }

  /** Gives the first row the middle one of some consecutive entries. */
  private static StoredKeys dictionary(Random random, int size) {
    long least = random.nextLong() / 2;
    long[] entries = LongStream.range(least, least + size).toArray();
    long[] codes = new long[64 * Words.needed(ROWS)];
    Arrays.setAll(codes, row -> row == 0 ? size / 2 : row < ROWS ? random.nextInt(size) : 0);
    Slices slices = Slices.of(codes, ROWS, 32 - Integer.numberOfLeadingZeros(size));
    return of(
        size + " entries",
        new SlicedZone(slices, 0, LongBuffer.wrap(entries)),
        Arrays.stream(codes, 0, ROWS).map(code -> entries[(int) code]).toArray());
  }
}
