package dev.maskfuse.runtime.internal.sieve;

import java.util.ArrayList;
import java.util.function.Supplier;

/** Criteria of one class, which one call after another reuses. */
final class Stock<T extends Criterion> {
  /** A call that needs more than this many allocates the rest. */
  private final int kept;

  private final Supplier<T> factory;
  private final ArrayList<T> members = new ArrayList<>();
  private int used;

  Stock(int kept, Supplier<T> factory) {
    this.kept = kept;
    this.factory = factory;
  }

  T take() {
    if (used == members.size()) {
      members.add(factory.get());
    }
    return members.get(used++);
  }

  /** Returns how many are in use. */
  int size() {
    return used;
  }

  /** Returns one of those, in the order in which they were taken. */
  T get(int index) {
    return members.get(index);
  }

  void clear() {
    for (int k = 0; k < Math.min(used, kept); k++) {
      members.get(k).clear();
    }
    if (used > kept) {
      members.subList(kept, used).clear();
      members.trimToSize();
    }
    used = 0;
  }
}
