package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Slices that follow one another in a buffer. Loops over many of their words take copies. */
public final class MappedSlices extends Slices {
  /** One call's copies of the same words of some slices. */
  static final class Window {
    private final long[][] arrays = new long[MAX_WIDTH][0];
    private @Nullable Slices source;
    private int from;
    private int to;

    /** The bits whose slices it has. */
    private long copied;

    void clear() {
      source = null;
    }
  }

  private final LongBuffer slices;

  /** Borrows all of a buffer, which never changes. */
  public MappedSlices(LongBuffer slices, int width) {
    super(width, slices.limit() / width);
    this.slices = slices;
  }

  @Override
  public long word(int bit, int index) {
    return slices.get(bit * words() + index);
  }

  @Override
  void copy(int bit, int from, int count, long[] target) {
    slices.get(bit * words() + from, target, 0, count);
  }

  @Override
  long[] open(int bit, int from, int to, Workspace space) {
    Window window = space.window;
    if (!equals(window.source) || window.from != from || window.to != to) {
      window.source = this;
      window.from = from;
      window.to = to;
      window.copied = 0;
    }
    if (!Blocks.has(window.copied, bit)) {
      if (window.arrays[bit].length == 0) {
        window.arrays[bit] = new long[Zone.WORDS];
      }
      slices.get(bit * words() + from, window.arrays[bit], from, to - from);
      window.copied |= 1L << bit;
    }
    return window.arrays[bit];
  }

  @Override
  public LongBuffer view(int bit) {
    return slices.slice(bit * words(), words());
  }

  @Override
  long sizeInBytes() {
    return 88;
  }
}
