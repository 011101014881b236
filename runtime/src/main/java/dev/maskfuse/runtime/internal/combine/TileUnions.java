package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/**
 * The unions, in numbered slots, of up to 64 tiles. A sign is XORed into the words that go in and
 * into those that come out, but not into the summaries that come out.
 */
final class TileUnions {
  /** A slot is 64 words and then the set of those that are touched, and of those known as full. */
  private static final int TOUCHED = 64;

  private static final int FULL = 65;
  private static final int SLOT = 66;

  private final long sign;
  private final long length;
  private long[] slots = {};

  TileUnions(long sign, long length) {
    this.sign = sign;
    this.length = length;
  }

  /** Empties a set of slots, and leaves the others arbitrary. */
  void clear(long set) {
    int end = SLOT * (64 - Long.numberOfLeadingZeros(set));
    if (slots.length < end) {
      slots = new long[set == 1 ? SLOT : 64 * SLOT];
    } else {
      Arrays.fill(slots, SLOT * Long.numberOfTrailingZeros(set), end, 0);
    }
  }

  /** Adds the open tile of a span whose first row is {@code start}. */
  void add(int slot, Node span, long start) {
    long[] union = slots;
    int at = SLOT * slot;
    long tile = span.tile(start);
    long[] source = span.words(tile);
    int from = Blocks.bounded(span.offset(tile));
    long stored = span.stored(tile);
    long full = union[at + FULL] | (sign == 0 ? span.tileMust(tile) : ~span.tileMay(tile));
    union[at + TOUCHED] |= span.tileMay(tile) & ~span.tileMust(tile);
    if (stored == -1L) {
      // Borrowed words end with the length.
      int size = Math.min(64, Words.needed(length - start));
      for (int word = 0; word < size; word++) {
        union[at + word] |= source[from + word] ^ sign;
      }
      while (full != -1L && union[at + Long.numberOfTrailingZeros(~full)] == -1L) {
        full |= full + 1;
      }
    } else {
      for (; stored != 0; stored &= stored - 1) {
        union[at + Long.numberOfTrailingZeros(stored)] |= source[from++] ^ sign;
      }
    }
    union[at + FULL] = full;
  }

  boolean isFull(int slot) {
    return must(slot) == -1L;
  }

  long may(int slot) {
    return slots[SLOT * slot + TOUCHED] | must(slot);
  }

  long must(int slot) {
    return slots[SLOT * slot + FULL];
  }

  /** Writes a slot's 64 words. */
  void read(int slot, long[] words) {
    System.arraycopy(slots, SLOT * slot, words, 0, 64);
    Words.fill(words, 0, must(slot), -1L);
    if (sign != 0) {
      for (int word = 0; word < 64; word++) {
        words[word] = ~words[word];
      }
    }
  }
}
