package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.values.BufferValues;
import dev.maskfuse.runtime.internal.values.LongArray;
import dev.maskfuse.runtime.internal.values.MappedSlices;
import dev.maskfuse.runtime.internal.values.ResidentSlices;
import dev.maskfuse.runtime.internal.values.RunZone;
import dev.maskfuse.runtime.internal.values.SlicedZone;
import dev.maskfuse.runtime.internal.values.Slices;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The zones of a lane, as they lie in memory. Each takes a multiple of eight bytes. */
final class ZoneCodec {
  private static final int RUNS = 0;
  private static final int SLICES = 1;
  private static final int FLAT = 2;

  /** The format fixes these, whatever suits the zones in memory. */
  private static final int MAX_WIDTH = 32;

  private static final int MAX_ENTRIES = 4096;

  private final boolean inPlace;
  private final Workspace space = new Workspace();

  private ZoneCodec(boolean inPlace) {
    this.inPlace = inPlace;
  }

  static void write(Zone zone, ByteSink out) {
    if (zone instanceof RunZone runs) {
      writeHeader(RUNS, 0, runs.keys.limit(), out);
      out.longs(runs.keys);
      out.chars(runs.lasts);
      out.bytes(new byte[padding(runs.keys.limit())]);
    } else if (zone instanceof SlicedZone sliced) {
      assert sliced.slices.width() <= MAX_WIDTH && sliced.dictionary.limit() <= MAX_ENTRIES;
      writeHeader(SLICES, sliced.slices.width(), sliced.dictionary.limit(), out);
      out.longs(
          sliced.dictionary.limit() == 0
              ? LongBuffer.wrap(new long[] {sliced.base})
              : sliced.dictionary);
      for (int bit = 0; bit < sliced.slices.width(); bit++) {
        out.longs(sliced.slices.view(bit));
      }
    } else {
      writeHeader(FLAT, 0, 0, out);
      out.longs(
          zone instanceof LongArray flat
              ? LongBuffer.wrap(flat.array)
              : ((BufferValues) zone).keysOfZone());
    }
  }

  private static void writeHeader(int form, int width, int count, ByteSink out) {
    out.u16(form);
    out.u16(width);
    out.u32(count);
  }

  /** Returns the bytes that take the ends of some runs to a multiple of eight. */
  private static int padding(int runs) {
    return Math.floorMod(-Character.BYTES * runs, Long.BYTES);
  }

  static Values read(ColumnSource source, int length) {
    ZoneCodec codec = new ZoneCodec(source.isMapped());
    Zone[] zones = new Zone[Zone.count(length)];
    for (int zone = 0; zone < zones.length; zone++) {
      zones[zone] = codec.read(source.next(), zone * Zone.ROWS, Zone.rows(zone, length));
    }
    return Values.zoned(zones, length, source.isMapped(), codec.space);
  }

  private Zone read(ByteSource in, int start, int rows) {
    int at = in.position();
    int form = in.u16("the form of a zone");
    int width = in.u16("the width of a zone's codes");
    long count = in.u32("a zone's number of runs or entries");
    if (form == RUNS && width == 0 && count >= 1 && count <= rows) {
      return readRuns(in, at, rows, (int) count);
    }
    if (form == SLICES && width >= 1 && width <= MAX_WIDTH && count <= MAX_ENTRIES) {
      return readSlices(in, at, rows, width, (int) count);
    }
    if (form != FLAT || width != 0 || count != 0) {
      throw in.malformed(
          at,
          "no zone of %s rows has the form %s, the width %s and the count %s",
          rows,
          form,
          width,
          count);
    }
    LongBuffer keys = longs(in, rows, "a zone's keys");
    return inPlace ? BufferValues.ofZone(keys, start) : new LongArray(keys.array(), -start);
  }

  private Zone readRuns(ByteSource in, int at, int rows, int runs) {
    LongBuffer keys = longs(in, runs, "the keys of runs");
    CharBuffer lasts = in.take((long) Character.BYTES * runs, "the ends of runs").asCharBuffer();
    if (lasts.get(runs - 1) != rows - 1
        || IntStream.range(1, runs).anyMatch(run -> lasts.get(run - 1) >= lasts.get(run))) {
      throw in.malformed(at, "the runs of a zone do not ascend to its last row, %s", rows - 1);
    }
    in.skip(padding(runs), "padding");
    return new RunZone(inPlace ? lasts : CharBuffer.allocate(runs).put(lasts).flip(), keys);
  }

  private Zone readSlices(ByteSource in, int at, int rows, int width, int entries) {
    LongBuffer keys = longs(in, Math.max(1, entries), "a zone's base or dictionary");
    if (IntStream.range(1, entries).anyMatch(entry -> keys.get(entry - 1) >= keys.get(entry))) {
      throw in.malformed(at, "the dictionary of a zone does not ascend");
    }
    int words = Words.needed(rows);
    Slices slices =
        inPlace
            ? new MappedSlices(longs(in, width * words, "the slices"), width)
            : new ResidentSlices(
                Stream.generate(() -> longs(in, words, "a slice").array())
                    .limit(width)
                    .toArray(long[][]::new));
    if (rows % 64 != 0
        && IntStream.range(0, width).anyMatch(bit -> slices.word(bit, words - 1) >>> rows != 0)) {
      throw in.malformed(at, "a bit is set past the length");
    }
    long greatest = slices.extreme(0, rows, true, space);
    long base = keys.get(0);
    if (entries > 0 ? greatest >= entries : base + greatest < base) {
      throw in.malformed(at, "the code %s of a zone stands for no key", greatest);
    }
    return entries > 0
        ? new SlicedZone(slices, 0, keys)
        : new SlicedZone(slices, base, SlicedZone.NO_DICTIONARY);
  }

  private LongBuffer longs(ByteSource in, int count, String what) {
    LongBuffer stored = in.take((long) Long.BYTES * count, what).asLongBuffer();
    return inPlace ? stored : LongBuffer.allocate(count).put(stored).flip();
  }
}
