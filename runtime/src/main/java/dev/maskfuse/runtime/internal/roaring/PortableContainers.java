package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.ChunkedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.ListCopy;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The containers in a little-endian buffer that {@link PortableRoaring} has checked, by number. */
public final class PortableContainers {
  /** The heap of one of these, of the library's view of the same bytes, and of their buffers. */
  static final int VIEW_BYTES = 304;

  private final ByteBuffer bytes;

  /** The chars of all containers, which start at even positions or else all at odd ones. */
  private final CharBuffer chars;

  /** By the remainder of their position modulo 8, the words of the containers that have words. */
  private final @Nullable LongBuffer[] longs = new LongBuffer[Long.BYTES];

  private final boolean hasRuns;
  private final int size;
  private final int keys;

  private PortableContainers(ByteBuffer bytes) {
    this.bytes = bytes;
    hasRuns = bytes.getChar(0) == PortableRoaring.COOKIE_WITH_RUNS;
    size = hasRuns ? bytes.getChar(2) + 1 : bytes.getInt(4);
    keys = hasRuns ? 4 + (size + 7) / 8 : 8;
    chars = from(keys % 2).asCharBuffer();
    for (int i = 0; i < size; i++) {
      if (isWords(i) && longs[body(i) % Long.BYTES] == null) {
        longs[body(i) % Long.BYTES] = from(body(i) % Long.BYTES).asLongBuffer();
      }
    }
  }

  /** Returns a tree over a bitmap that has no member past a length. It has a node for each span. */
  public static Branch directory(ByteBuffer bytes, long length) {
    PortableContainers containers = new PortableContainers(bytes);
    TreeBuilder tree = new TreeBuilder(length);
    char[] list = {};
    for (int i = 0; i < containers.size; ) {
      int first = i;
      int span = containers.key(i) / ChunkedSpan.CHUNKS;
      long may = 0;
      long must = 0;
      int members = 0;
      for (; i < containers.size && containers.key(i) / ChunkedSpan.CHUNKS == span; i++) {
        int tiles = containers.members(i) == Entries.ROWS ? -1 : 0xFFFF;
        if (!containers.isWords(i)) {
          int count = containers.chars(i);
          list = list.length < count ? new char[2 * count] : list;
          tiles = Entries.summary(containers.isRuns(i), containers.copyList(i, count, list), count);
        }
        int shift = Entries.TILES * (containers.key(i) % ChunkedSpan.CHUNKS);
        may |= (long) (char) tiles << shift;
        must |= (long) (tiles >>> Entries.TILES) << shift;
        members += containers.members(i);
      }
      int open = members - (int) Blocks.rows(must, Blocks.SPAN);
      tree.addSpan(
          (long) span << Blocks.GROUP, new PortableSpan(containers, first, may, must, open));
    }
    return tree.root();
  }

  private ByteBuffer from(int at) {
    return bytes.slice(at, bytes.limit() - at).order(ByteOrder.LITTLE_ENDIAN);
  }

  private int key(int i) {
    return bytes.getChar(keys + 4 * i);
  }

  int members(int i) {
    return bytes.getChar(keys + 4 * i + 2) + 1;
  }

  boolean isRuns(int i) {
    return hasRuns && (bytes.get(4 + (i >>> 3)) >> (i & 7) & 1) != 0;
  }

  boolean isWords(int i) {
    return members(i) > PortableRoaring.MAX_ARRAY && !isRuns(i);
  }

  /** Returns the number of chars in a container's list, or the members of one that has words. */
  int chars(int i) {
    return isRuns(i) ? 2 * bytes.getChar(body(i)) : members(i);
  }

  /** Copies a container's list, of so many chars, to the start of an array, and returns that. */
  char[] copyList(int i, int count, char[] list) {
    chars.get(firstChar(i), list, 0, count);
    return list;
  }

  private int firstChar(int i) {
    return (body(i) >>> 1) + (isRuns(i) ? 1 : 0);
  }

  /** Returns the members of {@code [lo, hi)} in a container that has a list. */
  int countList(int i, int lo, int hi) {
    int count = chars(i);
    try (ListCopy copy = ListCopy.of(chars, firstChar(i), count)) {
      return Entries.count(isRuns(i), copy.list, 0, count, lo, hi);
    }
  }

  /** Sends consecutive tiles of a container that has words, by their numbers in the span. */
  void sendWords(int i, int tile, int count, TileSink sink) {
    int at = body(i);
    LongBuffer words = Objects.requireNonNull(longs[at % Long.BYTES]);
    sink.words(tile, count, words, at / Long.BYTES + 64 * (tile % Entries.TILES));
  }

  /** Returns the members of {@code [lo, hi)} in such a container. */
  int countWords(int i, int lo, int hi) {
    int count = 0;
    for (int row = lo & -64, at = body(i); row < hi; row += 64) {
      count += Long.bitCount(bytes.getLong(at + row / 8) & Ranges.word(lo, hi, row));
    }
    return count;
  }

  private int body(int i) {
    int at = keys + 4 * size;
    if (!hasRuns || size >= PortableRoaring.MIN_FOR_OFFSETS) {
      return bytes.getInt(at + 4 * i);
    }
    for (int k = 0; k < i; k++) {
      at +=
          isRuns(k)
              ? 2 + 4 * bytes.getChar(at)
              : 2 * Math.min(members(k), PortableRoaring.MAX_ARRAY);
    }
    return at;
  }
}
