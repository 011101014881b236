package dev.maskfuse.runtime.internal.bits;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntFunction;

/** A fixed set of objects that threads take in turns, without waiting. */
public final class Pool<T> {
  /** The slot of an object that is not a member. */
  static final int NO_SLOT = -1;

  /** Keeps each flag on cache lines of its own. */
  private static final int STRIDE = 32;

  private final IntFunction<T> factory;
  private final List<T> members = new ArrayList<>();
  private final AtomicIntegerArray taken;

  /** Makes more members than there are processors, and tells each its slot. */
  public Pool(IntFunction<T> factory) {
    this.factory = factory;
    int size = 4 * Integer.highestOneBit(Math.max(4, Runtime.getRuntime().availableProcessors()));
    for (int slot = 0; slot < size; slot++) {
      members.add(factory.apply(slot));
    }
    taken = new AtomicIntegerArray(STRIDE * size);
  }

  /** Returns a free member, most often the one that this thread had last, or else a new object. */
  public T take() {
    int home = System.identityHashCode(Thread.currentThread());
    for (int step = 0; step < members.size(); step++) {
      int slot = (home + step) & (members.size() - 1);
      if (taken.compareAndSet(STRIDE * slot, 0, 1)) {
        return members.get(slot);
      }
    }
    return factory.apply(NO_SLOT);
  }

  /** Frees what {@link #take} gave, by the slot that it was told. */
  public void release(int slot) {
    if (slot != NO_SLOT) {
      taken.setRelease(STRIDE * slot, 0);
    }
  }
}
