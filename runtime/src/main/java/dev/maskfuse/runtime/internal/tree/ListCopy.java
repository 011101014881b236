package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Pool;
import java.nio.CharBuffer;

/** A pooled array for {@link Entries} that lie in a buffer, where there is no sink to lend one. */
public final class ListCopy implements AutoCloseable {
  private static final Pool<ListCopy> POOL = new Pool<>(ListCopy::new);

  /** The entries, from index 0. */
  public char[] list = {};

  private final int slot;

  private ListCopy(int slot) {
    this.slot = slot;
  }

  /** Copies some chars. */
  public static ListCopy of(CharBuffer chars, int from, int count) {
    ListCopy copy = POOL.take();
    if (copy.list.length < count) {
      copy.list = new char[Math.max(count, 2 * copy.list.length)];
    }
    chars.get(from, copy.list, 0, count);
    return copy;
  }

  @Override
  public void close() {
    POOL.release(slot);
  }
}
