package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.Words;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Reads and writes RoaringBitmap's portable 32-bit format. The library's own reader trusts its
 * input, so this one checks every field, and allocates no more than the bytes that it has seen.
 */
final class PortableRoaring {
  private static final int COOKIE_WITHOUT_RUNS = 12346;
  private static final int COOKIE_WITH_RUNS = 12347;
  private static final int MAX_ARRAY = 4096;

  /** With run containers, fewer containers than this have no table of offsets. */
  private static final int MIN_FOR_OFFSETS = 4;

  private PortableRoaring() {}

  static byte[] write(RoaringBitmap bitmap) {
    ByteBuffer bytes = ByteBuffer.allocate(bitmap.serializedSizeInBytes());
    bitmap.serialize(bytes);
    return bytes.array();
  }

  static RoaringBitmap read(ByteSource in) {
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

    RoaringBitmap bitmap = new RoaringBitmap();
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
      Container container =
          isRuns.get(i) ? runs(in) : members <= MAX_ARRAY ? values(in, members) : words(in);
      if (container.getCardinality() != members) {
        throw in.malformed(
            at,
            "container %s has %s members, not the stated %s",
            key,
            container.getCardinality(),
            members);
      }
      bitmap.append((char) key, container);
      previous = key;
    }
    return bitmap;
  }

  private static Container runs(ByteSource in) {
    int count = in.u16("a number of runs");
    int at = in.position();
    char[] pairs = chars(in, 2 * count, "a run container");
    int end = -1;
    for (int i = 0; i < pairs.length; i += 2) {
      if (pairs[i] <= end || pairs[i] + pairs[i + 1] > 0xFFFF) {
        throw in.malformed(at + 2 * i, "a run touches the one before it, or leaves its container");
      }
      end = pairs[i] + pairs[i + 1] + 1;
    }
    return new RunContainer(pairs, count);
  }

  private static Container values(ByteSource in, int members) {
    int at = in.position();
    char[] values = chars(in, members, "an array container");
    for (int i = 1; i < members; i++) {
      if (values[i] <= values[i - 1]) {
        throw in.malformed(at + 2 * i, "the values of an array container do not ascend");
      }
    }
    return new ArrayContainer(values);
  }

  private static Container words(ByteSource in) {
    ByteBuffer bytes = in.take(8192, "a bitmap container");
    long[] words = new long[1024];
    bytes.asLongBuffer().get(words);
    return new BitmapContainer(words, (int) Words.count(words, 0, words.length));
  }

  private static char[] chars(ByteSource in, int count, String what) {
    ByteBuffer bytes = in.take(2L * count, what);
    char[] chars = new char[count];
    bytes.asCharBuffer().get(chars);
    return chars;
  }
}
