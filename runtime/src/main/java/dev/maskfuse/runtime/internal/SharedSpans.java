package dev.maskfuse.runtime.internal;

import org.jspecify.annotations.Nullable;

/** Weighs the spans that a new plane shares with others against the arrays that they keep alive. */
final class SharedSpans {
  /** A plane may keep alive this many times the longs that it uses, and a few more. */
  private static final int MAX_WASTE = 2;

  private static final int FREE_LONGS = 64;

  /** Spans come from a few planes in turn. An array that is met again later counts twice. */
  private final long[] @Nullable [] recent = new long[4][];

  private int arrays;
  private long kept;
  private long used;

  void add(Node span) {
    if (span.open() == 0) {
      return;
    }
    used += span.longs();
    for (long[] data : recent) {
      if (data == span.headers) {
        return;
      }
    }
    recent[arrays++ % recent.length] = span.headers;
    kept += span.headers.length;
  }

  long keptLongs() {
    return kept;
  }

  boolean isWasteful(int ownLongs) {
    return kept + ownLongs > MAX_WASTE * (used + ownLongs) + FREE_LONGS;
  }
}
