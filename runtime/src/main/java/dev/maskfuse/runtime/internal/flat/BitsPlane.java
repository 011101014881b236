package dev.maskfuse.runtime.internal.flat;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.OpenNode;
import dev.maskfuse.runtime.internal.tree.WordSource;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/** Borrowed bits in a buffer, from any bit offset. A call copies a few tiles at a time. */
public abstract class BitsPlane extends AbstractPlane implements WordSource {

  /** A little-endian view of exactly the bytes that hold the rows, unless words were given. */
  private final ByteBuffer bytes;

  /** The whole words. */
  private final LongBuffer longs;

  /** The bit of the first byte that is row 0. */
  private final int skew;

  protected BitsPlane(ByteBuffer buffer, long bitOffset, long length) {
    super(length);
    skew = (int) bitOffset & 7;
    int size = (int) ((skew + length + 7) >>> 3);
    bytes =
        buffer
            .slice(buffer.position() + (int) (bitOffset >>> 3), size)
            .order(ByteOrder.LITTLE_ENDIAN);
    longs = bytes.asLongBuffer();
  }

  protected BitsPlane(LongBuffer words, long length) {
    super(length);
    skew = 0;
    bytes = ByteBuffer.allocate(0);
    longs = words.slice(words.position(), Words.needed(length));
  }

  @Override
  public long word(long row) {
    int i = WordOutput.index(row);
    return skew == 0 ? raw(i) : raw(i) >>> skew | raw(i + 1) << -skew;
  }

  private long raw(int i) {
    if (i < longs.limit()) {
      return longs.get(i);
    }
    long word = 0;
    for (int at = bytes.limit() - 1; at >= 8L * i; at--) {
      word = word << 8 | Byte.toUnsignedInt(bytes.get(at));
    }
    return word;
  }

  @Override
  public final void copy(long row, long[] words, int count) {
    int first = WordOutput.index(row);
    int whole = Math.max(0, Math.min(count, longs.limit() - first));
    if (whole > 0) {
      longs.get(first, words, 0, whole);
    }
    for (int i = whole; i < count; i++) {
      words[i] = raw(first + i);
    }
    if (skew != 0) {
      for (int i = 0; i < count - 1; i++) {
        words[i] = words[i] >>> skew | words[i + 1] << -skew;
      }
      words[count - 1] = word(row + 64L * (count - 1));
    }
  }

  @Override
  public long count(long lo, long hi) {
    if (lo == hi) {
      return 0;
    }
    long from = lo + skew;
    long to = hi + skew;
    int first = WordOutput.index(from);
    int last = WordOutput.index(to - 1);
    long count = Long.bitCount(raw(first) & Ranges.word(from, to, 64L * first));
    LongBuffer words = longs;
    for (int i = first + 1; i < last; i++) {
      count += Long.bitCount(words.get(i));
    }
    return first == last ? count : count + Long.bitCount(raw(last) & (-1L >>> -to));
  }

  /** A short range is not worth a window. */
  @Override
  public void readShort(long lo, long hi, RowSink sink) {
    for (long row = lo & -64; row < hi; row += 64) {
      sink.addWord(row, word(row) & Ranges.word(lo, hi, row));
    }
  }

  @Override
  public long sizeInBytes() {
    return 160L + Math.max(bytes.limit(), 8L * longs.limit());
  }

  @Override
  public Region top() {
    return new OpenNode(this, length());
  }
}
