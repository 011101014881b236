package dev.maskfuse.runtime.internal.values;

import static dev.maskfuse.runtime.internal.values.Workspace.CHUNK_WORDS;

import dev.maskfuse.runtime.internal.bits.WordSink;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.OperandReader;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;

/**
 * A cursor that reads the keys of an operand's rows outside any call, a chunk of the lane at a
 * time.
 */
public final class KeptRows {
  /** The keys of the chunk's kept rows. That of a null is anything. */
  public final long[] keys = new long[Workspace.CHUNK];

  public int size;

  private final Values values;
  private final Operand valid;
  private final Operand kept;
  private final Workspace space;

  /** The words of the current zone. */
  private final long[] keptWords = new long[Zone.WORDS];

  private final long[] validWords = new long[Zone.WORDS];

  /** The first row of the chunk, and from that each kept one, unless all are. */
  private long start = -Workspace.CHUNK;

  private final int[] offsets = new int[Workspace.CHUNK];
  private boolean whole;

  /** Takes values, the rows in which they are not null, and the rows to read. */
  public KeptRows(Values values, Operand valid, Operand kept, Workspace space) {
    this.values = values;
    this.valid = valid;
    this.kept = kept;
    this.space = space;
  }

  /**
   * Moves to the next chunk that has kept rows, and returns false if there is none.
   *
   * @throws ArithmeticException if one of those is not null and overflows
   */
  public boolean next() {
    for (start += Workspace.CHUNK; start < values.length; start += Workspace.CHUNK) {
      if (Zone.local(start) == 0) {
        load(kept, keptWords);
        load(valid, validWords);
      }
      int first = Zone.local(start) >>> 6;
      size = Words.countFew(keptWords, first, first + CHUNK_WORDS);
      if (size > 0) {
        read(first);
        return true;
      }
    }
    return false;
  }

  private void load(Operand rows, long[] words) {
    Arrays.fill(words, 0);
    OperandReader.read(
        rows, start, Math.min(values.length, start + Zone.ROWS), new WordSink(words, start));
  }

  private void read(int first) {
    int rows = (int) Math.min(Workspace.CHUNK, values.length - start);
    values.zone(start).read(start, rows, keys, space);
    whole = size == rows;
    for (int i = 0, j = 0; !whole && i < CHUNK_WORDS; i++) {
      for (long rest = keptWords[first + i]; rest != 0; rest &= rest - 1, j++) {
        offsets[j] = 64 * i + Long.numberOfTrailingZeros(rest);
        keys[j] = keys[offsets[j]];
      }
    }
    for (int j = 0; space.overflows.any() && j < size; j++) {
      int offset = (int) (row(j) - start);
      if (Blocks.has(space.overflows.word(offset >>> 6), offset) && isKnown(j)) {
        // Reading the row alone throws, with its operands in the message.
        keys[j] = values.key(row(j));
      }
    }
    space.overflows.clear();
  }

  /** Returns the row of a key. */
  public long row(int j) {
    return start + (whole ? j : offsets[j]);
  }

  /** Returns whether that is not null. */
  public boolean isKnown(int j) {
    int local = Zone.local(row(j));
    return Blocks.has(validWords[local >>> 6], local);
  }
}
