package dev.maskfuse.runtime.internal.tree;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Weighs the spans that a new plane shares with others against the arrays that they keep alive. */
final class SharedSpans {
  /** A plane may keep alive this many times the longs that it uses, and a few more. */
  private static final int MAX_WASTE = 2;

  private static final int FREE_LONGS = 64;

  private final Set<long[]> arrays = Collections.newSetFromMap(new IdentityHashMap<>(2));

  /** Most spans are in the same array as the one before. */
  private long @Nullable [] latest;

  private long kept;
  private long used;

  void add(Node span) {
    if (span.open() == 0) {
      return;
    }
    used += span.longs();
    if (span.headers != latest && arrays.add(span.headers)) {
      kept += span.headers.length;
    }
    latest = span.headers;
  }

  long keptLongs() {
    return kept;
  }

  boolean isWasteful(int ownLongs) {
    return kept + ownLongs > MAX_WASTE * (used + ownLongs) + FREE_LONGS;
  }
}
