package dev.maskfuse.runtime.internal.tree;

import java.nio.CharBuffer;

/** A listed span whose entries lie in a mapped file, and are copied out as they are needed. */
public final class MappedList extends ListedSpan {
  /** The four bounds, the first lowest. */
  private final long bounds;

  private final CharBuffer chars;

  /** What to add to an index for its place in the buffer. */
  private final int offset;

  /** Takes sound entries that start at an index of a buffer, and their bounds. */
  public MappedList(long may, long must, int members, long bounds, CharBuffer chars, int first) {
    super(may, must, members);
    this.bounds = bounds;
    this.chars = chars;
    offset = first - CHUNKS;
  }

  @Override
  int bound(int chunk) {
    return (char) (bounds >>> (Character.SIZE * chunk));
  }

  @Override
  char[] chars(int from, int to, TileSink sink) {
    char[] copy = sink.charBuffer(to);
    chars.get(offset + from, copy, from, to - from);
    return copy;
  }

  @Override
  public CharBuffer list(int chunk) {
    return chars.slice(offset + from(chunk), size(chunk));
  }

  private ListCopy copy(int chunk) {
    return ListCopy.of(chars, offset + from(chunk), size(chunk));
  }

  @Override
  protected int count(int chunk, int lo, int hi) {
    if (hi - lo == Entries.ROWS && !isRuns(chunk)) {
      return entries(chunk);
    }
    try (ListCopy copy = copy(chunk)) {
      return Entries.count(isRuns(chunk), copy.list, 0, size(chunk), lo, hi);
    }
  }

  @Override
  long word(int row) {
    int chunk = row / Entries.ROWS;
    try (ListCopy copy = copy(chunk)) {
      return Entries.word(isRuns(chunk), copy.list, 0, size(chunk), row % Entries.ROWS & -64);
    }
  }

  @Override
  public int nextInTile(int row) {
    int chunk = row / Entries.ROWS;
    try (ListCopy copy = copy(chunk)) {
      return Entries.nextInTile(isRuns(chunk), copy.list, 0, size(chunk), row);
    }
  }

  @Override
  boolean isMapped() {
    return true;
  }

  @Override
  protected long sizeInBytes() {
    return 48;
  }
}
