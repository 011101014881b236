package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Does as {@link CodedPatch} for a span that is empty, or has only lists of values. */
final class ListPatch {
  private final Changes changes;
  private char[] list = {};
  private int size;

  /** The tiles and the number of words that have members. */
  private long tiles;

  private int words;

  ListPatch(Changes changes) {
    this.changes = changes;
  }

  /** Returns a span with the new words, or null. */
  @Nullable Node apply(Node span) {
    if (!(span instanceof ListedSpan || span.may == 0)) {
      return null;
    }
    long most = span.storedCount(-1L, Blocks.SPAN);
    for (int at = 0; at < changes.size(); at++) {
      most += Long.bitCount(changes.word(at));
    }
    if (most > Forms.NEVER_SPLIT_MEMBERS) {
      return null;
    }
    assert span.must == 0 : "A full tile has more members";
    list = list.length > 0 ? list : new char[ChunkedSpan.CHUNKS + Forms.NEVER_SPLIT_MEMBERS];
    size = ChunkedSpan.CHUNKS;
    tiles = 0;
    words = 0;
    for (int chunk = 0, to = 0; chunk < ChunkedSpan.CHUNKS; chunk++) {
      if (span instanceof ListedSpan listed && listed.isRuns(chunk)) {
        return null;
      }
      int from = to;
      int first = size;
      to = changes.end(from, Entries.ROWS * (chunk + 1));
      merge(
          span instanceof ListedSpan listed ? listed.list(chunk).slice() : CharBuffer.allocate(0),
          from,
          to);
      list[chunk] = (char) size;
      if (!measure(chunk, first)) {
        return null;
      }
    }
    int members = size - ChunkedSpan.CHUNKS;
    // The codes can only be larger than this says, and the lists shorter.
    return members == 0 || Forms.isCoded(tiles, false, Forms.wordBytes(words, 0, 0), members)
        ? null
        : new ResidentList(tiles, 0, members, Arrays.copyOf(list, size));
  }

  private void merge(CharBuffer old, int from, int to) {
    int next = 0;
    for (int at = from; at < to; at++) {
      int row = changes.row(at) % Entries.ROWS;
      for (; next < old.limit() && old.get(next) < row + 64; next++) {
        list[size] = old.get(next);
        size += old.get(next) < row ? 1 : 0;
      }
      size = ResidentList.addValues(list, size, row, changes.word(at));
    }
    old.get(next, list, size, old.limit() - next);
    size += old.limit() - next;
  }

  /**
   * Counts a chunk's tiles and words. Returns false if it may have a full word, or be better as
   * runs.
   */
  private boolean measure(int chunk, int first) {
    int used = 0;
    int distinct = 0;
    int neighbours = 0;
    int atEnds = 0;
    for (int at = first, last = -64; at < size; last = list[at++]) {
      int value = list[at];
      used |= 1 << (value >>> Blocks.SPAN);
      distinct += -((value ^ last) >>> Blocks.TILE) >>> 31;
      neighbours += (value - last - 2) >>> 31;
      atEnds += (((value + 1) & 63) - 2) >>> 31;
    }
    tiles |= (long) used << (Entries.TILES * chunk);
    words += distinct;
    int members = size - first;
    // A run has two edges, but for those at the ends of words.
    return neighbours < 63 && !Forms.prefersRuns(2 * (members - neighbours) - atEnds, members);
  }
}
