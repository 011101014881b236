package dev.maskfuse.runtime.internal.bytes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * Reads and writes RoaringBitmap's portable 32-bit format. The library's own reader trusts its
 * input, so this one checks every field, in place, before the library sees it.
 */
public final class PortableRoaring {
  /** The first two bytes of a bitmap that has run containers. */
  public static final int COOKIE_WITH_RUNS = 12347;

  /** The most values that an array container has. */
  public static final int MAX_ARRAY = 4096;

  /** With run containers, fewer containers than this have no table of offsets. */
  public static final int MIN_FOR_OFFSETS = 4;

  private static final int COOKIE_WITHOUT_RUNS = 12346;

  private PortableRoaring() {}

  /** Returns a bitmap's bytes. */
  public static byte[] write(RoaringBitmap bitmap) {
    ByteBuffer bytes = ByteBuffer.allocate(bitmap.serializedSizeInBytes());
    bitmap.serialize(bytes);
    return bytes.array();
  }

  /** Returns a size that the bytes for so many rows are sure to reach. */
  public static long leastBytes(long rows) {
    // A full container takes its key, its cardinality and one run.
    return (rows >>> 16) * 10;
  }

  /** Reads a bitmap into the heap. */
  public static RoaringBitmap read(ByteSource in) {
    return new ImmutableRoaringBitmap(check(in)).toRoaringBitmap();
  }

  /** Moves past a bitmap, checking all of it, and returns a little-endian view of its bytes. */
  public static ByteBuffer check(ByteSource in) {
    ByteBuffer rest = in.peek(in.remaining());
    int start = in.position();
    long cookie = in.u32("a Roaring cookie");
    boolean hasRuns = (cookie & 0xFFFF) == COOKIE_WITH_RUNS;
    if (!hasRuns && cookie != COOKIE_WITHOUT_RUNS) {
      throw in.malformed(start, "%s is not a Roaring cookie", cookie);
    }
    long size = hasRuns ? (cookie >>> 16) + 1 : in.u32("a number of containers");
    if (size > 1 << 16) {
      throw in.malformed(start + 4, "a bitmap cannot have %s containers", size);
    }
    BitSet isRuns = BitSet.valueOf(in.take(hasRuns ? (size + 7) / 8 : 0, "the run flags"));
    ByteSource keys = in.section(4 * size, "the containers' keys");
    boolean hasOffsets = !hasRuns || size >= MIN_FOR_OFFSETS;
    ByteSource offsets = in.section(hasOffsets ? 4 * size : 0, "the containers' offsets");

    int previous = -1;
    for (int i = 0; i < size; i++) {
      int key = keys.u16("a key");
      int members = keys.u16("a cardinality") + 1;
      if (key <= previous) {
        throw keys.malformed(4 * i, "container %s follows container %s", key, previous);
      }
      int at = in.position();
      if (hasOffsets && offsets.u32("an offset") != at - start) {
        throw offsets.malformed(4 * i, "container %s is not at its stated offset", key);
      }
      int found = isRuns.get(i) ? runs(in) : members <= MAX_ARRAY ? values(in, members) : words(in);
      if (found != members) {
        throw in.malformed(
            at, "container %s has %s members, not the stated %s", key, found, members);
      }
      previous = key;
    }
    return rest.slice(0, in.position() - start).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int runs(ByteSource in) {
    int count = in.u16("a number of runs");
    int at = in.position();
    ByteBuffer pairs = in.take(4L * count, "a run container");
    int members = 0;
    int end = -1;
    for (int i = 0; i < count; i++) {
      int start = pairs.getChar(4 * i);
      int size = pairs.getChar(4 * i + 2) + 1;
      if (start <= end || start + size > 1 << 16) {
        throw in.malformed(at + 4 * i, "a run touches the one before it, or leaves its container");
      }
      end = start + size;
      members += size;
    }
    return members;
  }

  private static int values(ByteSource in, int members) {
    int at = in.position();
    ByteBuffer values = in.take(2L * members, "an array container");
    for (int i = 1; i < members; i++) {
      if (values.getChar(2 * i) <= values.getChar(2 * i - 2)) {
        throw in.malformed(at + 2 * i, "the values of an array container do not ascend");
      }
    }
    return members;
  }

  private static int words(ByteSource in) {
    ByteBuffer words = in.take(8192, "a bitmap container");
    int members = 0;
    for (int at = 0; at < 8192; at += 8) {
      members += Long.bitCount(words.getLong(at));
    }
    return members;
  }
}
