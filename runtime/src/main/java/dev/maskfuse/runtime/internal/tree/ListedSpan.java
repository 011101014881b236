package dev.maskfuse.runtime.internal.tree;

import java.nio.CharBuffer;

/**
 * A stored span with so few members or runs that lists of them are much the smallest form. It has
 * {@link Entries} for one chunk after another, which leave out the full tiles.
 */
public abstract sealed class ListedSpan extends ChunkedSpan permits ResidentList, MappedList {
  /** Marks a {@link #bound} whose entries are runs. The chars of all lists are fewer. */
  public static final int RUNS = 1 << 15;

  ListedSpan(long may, long must, int members) {
    super(may, must, members);
  }

  /** Returns the rows of a coded span in this form. They must take under {@link #RUNS} chars. */
  public static ListedSpan of(CodedSpan span) {
    SpanWriter writer = TreeBuilder.openTiles(span);
    writer.may = span.may;
    writer.must = span.must;
    return ResidentList.of(writer);
  }

  /** Returns the chars of all its entries. */
  public final int size() {
    return to(CHUNKS - 1) - CHUNKS;
  }

  /**
   * Returns the index at which a chunk's entries end, plus {@link #RUNS} if they are runs. The
   * first has the index {@link #CHUNKS}.
   */
  abstract int bound(int chunk);

  /** Returns an array that has the chars from one index to another. It may be the sink's. */
  abstract char[] chars(int from, int to, TileSink sink);

  /** Returns a view of a chunk's entries. */
  public abstract CharBuffer list(int chunk);

  /** Returns whether those are runs. */
  public final boolean isRuns(int chunk) {
    return bound(chunk) >= RUNS;
  }

  final int from(int chunk) {
    return chunk == 0 ? CHUNKS : to(chunk - 1);
  }

  final int to(int chunk) {
    return bound(chunk) & (RUNS - 1);
  }

  /** Returns the chars of a chunk's entries. */
  final int size(int chunk) {
    return to(chunk) - from(chunk);
  }

  @Override
  protected final int entries(int chunk) {
    return size(chunk) >>> (isRuns(chunk) ? 1 : 0);
  }

  /** Nearly all such spans are sparse throughout. */
  @Override
  public final long markable() {
    return isSparse(size(), open()) ? -1L : super.markable();
  }

  /** Whole lists need no searches, which would cost more than reading a few entries does. */
  @Override
  public final void send(long tiles, TileSink sink) {
    if (sink.order == TileSink.Order.OWN_TILES || (open() & ~tiles) != 0) {
      super.send(tiles, sink);
      return;
    }
    int end = to(CHUNKS - 1);
    char[] chars = chars(CHUNKS, end, sink);
    for (int chunk = 0, from = CHUNKS; from != end; from = to(chunk++)) {
      Entries.sendAll(chunk, isRuns(chunk), chars, from, to(chunk), sink);
    }
  }

  @Override
  protected final void send(int chunk, int tiles, TileSink sink) {
    int from = from(chunk);
    int to = to(chunk);
    Entries.send(chunk, isRuns(chunk), chars(from, to, sink), from, to, tiles, sink);
  }

  @Override
  final boolean isShareable() {
    return true;
  }
}
