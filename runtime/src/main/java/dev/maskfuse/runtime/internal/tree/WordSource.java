package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/** Rows that are copied out as words when they are asked for. */
public interface WordSource {
  /**
   * Overwrites {@code words[0, count)} with the words from a row, all of which start within the
   * length.
   */
  void copy(long row, long[] words, int count);

  /** Sends some tiles of the sink's span, up to a chunk at a time. */
  default void send(long tiles, long length, TileSink sink) {
    for (long rest = tiles & Ranges.may(0, length, sink.start, Blocks.SPAN); rest != 0; ) {
      int first = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(sink.start, Blocks.SPAN, first);
      int count = Math.min(Entries.TILES, Blocks.stretch(rest, first));
      int present = Math.min(64 * count, Words.needed(length - row));
      long[] words = sink.wordBuffer(64 * count);
      copy(row, words, present);
      Arrays.fill(words, present, 64 * count, 0);
      sink.words(first, count, words, 0);
      rest = Blocks.from(rest, first + count);
    }
  }
}
