package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.values.LongArray;
import dev.maskfuse.runtime.internal.values.RunZone;
import dev.maskfuse.runtime.internal.values.SlicedZone;
import dev.maskfuse.runtime.internal.values.Slices;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.internal.values.ZoneWriter;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;

/** The zones of a resident lane, as they lie in memory. */
final class ZoneCodec {
  private static final int RUNS = 0;
  private static final int SLICES = 1;
  private static final int FLAT = 2;

  private ZoneCodec() {}

  static void write(Values values, ByteSink out) {
    for (long start = 0; start < values.length; start += Zone.ROWS) {
      Zone zone = values.zone(start);
      if (zone instanceof RunZone runs) {
        out.u8(RUNS);
        out.varint(runs.keys.length);
        for (char last : runs.lasts) {
          out.reserve(Character.BYTES).putChar(last);
        }
        out.longs(runs.keys);
      } else if (zone instanceof SlicedZone sliced) {
        out.u8(SLICES);
        out.u8(sliced.slices.width());
        out.varint(sliced.dictionary.length);
        out.longs(sliced.dictionary.length == 0 ? new long[] {sliced.base} : sliced.dictionary);
        for (int bit = 0; bit < sliced.slices.width(); bit++) {
          out.longs(sliced.slices.slice(bit));
        }
      } else {
        out.u8(FLAT);
        out.longs(((LongArray) zone).array);
      }
    }
  }

  static Values read(ByteSource in, int length) {
    Workspace space = new Workspace();
    Zone[] zones = new Zone[Zone.count(length)];
    for (int zone = 0; zone < zones.length; zone++) {
      int rows = Zone.rows(zone, length);
      int at = in.position();
      int form = in.u8("the form of a zone");
      zones[zone] =
          switch (form) {
            case RUNS -> readRuns(in, rows);
            case SLICES -> readSlices(in, rows, space);
            case FLAT -> new LongArray(longs(in, rows, "a zone's keys"), -zone * Zone.ROWS);
            default -> throw in.malformed(at, "%s is not a form of zone", form);
          };
    }
    return Values.resident(zones, length, space);
  }

  private static Zone readRuns(ByteSource in, int rows) {
    int at = in.position();
    int runs = (int) in.varint("a zone's number of runs", rows);
    CharBuffer stored = in.take((long) Character.BYTES * runs, "the ends of runs").asCharBuffer();
    char[] lasts = new char[runs];
    stored.get(lasts);
    if (runs == 0
        || lasts[runs - 1] != rows - 1
        || IntStream.range(1, runs).anyMatch(run -> lasts[run - 1] >= lasts[run])) {
      throw in.malformed(at, "the runs of a zone do not ascend to its last row, %s", rows - 1);
    }
    return new RunZone(lasts, longs(in, runs, "the keys of runs"));
  }

  private static Zone readSlices(ByteSource in, int rows, Workspace space) {
    int at = in.position();
    int width = in.u8("the width of a zone's codes");
    if (width < 1 || width > Slices.MAX_WIDTH) {
      throw in.malformed(at, "a zone has %s slices, outside [1, %s]", width, Slices.MAX_WIDTH);
    }
    int entries = (int) in.varint("a zone's number of entries", ZoneWriter.MAX_ENTRIES);
    long[] keys = longs(in, Math.max(1, entries), "a zone's base or dictionary");
    if (IntStream.range(1, entries).anyMatch(entry -> keys[entry - 1] >= keys[entry])) {
      throw in.malformed(at, "the dictionary of a zone does not ascend");
    }
    long[][] words = new long[width][];
    for (int bit = 0; bit < width; bit++) {
      words[bit] = longs(in, Words.needed(rows), "a slice");
      if (rows % 64 != 0 && words[bit][rows / 64] >>> rows != 0) {
        throw in.malformed(in.position() - Long.BYTES, "a bit is set past the length");
      }
    }
    Slices slices = new Slices(words);
    long greatest = slices.greatestUsed(space);
    if (entries > 0 ? greatest >= entries : keys[0] + greatest < keys[0]) {
      throw in.malformed(at, "the code %s of a zone stands for no key", greatest);
    }
    return entries > 0
        ? new SlicedZone(slices, 0, keys)
        : new SlicedZone(slices, keys[0], new long[0]);
  }

  private static long[] longs(ByteSource in, int count, String what) {
    LongBuffer stored = in.take((long) Long.BYTES * count, what).asLongBuffer();
    long[] longs = new long[count];
    stored.get(longs);
    return longs;
  }
}
